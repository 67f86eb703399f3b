-- What is the average of my own score over all solutions for forty queens? Here the score is how
-- far the queens stand from the main diagonal, in all. The true average is within two standard
-- errors of the sample's 19 times in 20, and four times the sample halves that error.
WITH RECURSIVE
  scored AS (
    SELECT sum(abs(queen.key - queen.value)) AS score
    FROM nqueens_sample(40, 2000) AS sample, json_each(sample.cols) AS queen
    GROUP BY sample_id),
  summary AS (
    SELECT avg(score) AS average,
           (avg(score * score) - avg(score) * avg(score)) / (count(*) - 1) AS variance
    FROM scored),
  -- Not every SQLite has sqrt(), so Newton's method takes the root.
  newton(step, average, variance, root) AS (
    SELECT 0, average, variance, 1.0 FROM summary
    UNION ALL
    SELECT step + 1, average, variance, (root + variance / root) / 2 FROM newton WHERE step < 50)
SELECT round(average, 1) AS average_score, round(root, 1) AS standard_error
FROM newton
WHERE step = 50;
