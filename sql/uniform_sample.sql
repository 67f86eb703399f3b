-- How does one draw solutions so that each is as likely as any other? The third argument is the
-- seed. These are three of the 39,029,188,884 solutions for twenty queens.
SELECT sample_id, cols FROM nqueens_sample(20, 3, 42);

-- In 92,000 draws, each of the 92 boards for eight queens comes up about 1,000 times.
SELECT count(*) AS boards, min(times) AS fewest, max(times) AS most
FROM (SELECT count(*) AS times FROM nqueens_sample(8, 92000) GROUP BY cols);
