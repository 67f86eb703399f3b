-- Each square has a value. Which solution collects the most?
CREATE TABLE weights AS
SELECT r.value AS row_index, c.value AS col_index, (r.value + 3) * (c.value + 5) % 11 AS weight
FROM generate_series(0, 7) r, generate_series(0, 7) c;

.headers on
WITH best AS (
  SELECT solution_id, sum(weight) AS total
  FROM nqueens(8) JOIN weights USING (row_index, col_index)
  GROUP BY solution_id
  ORDER BY total DESC, solution_id
  LIMIT 1)
SELECT row_string, weight, total
FROM best JOIN nqueens(8) USING (solution_id) JOIN weights USING (row_index, col_index)
ORDER BY row_index;
