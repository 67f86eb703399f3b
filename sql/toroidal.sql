-- Which solutions still hold on a torus, where a diagonal that leaves one edge goes on from the
-- opposite edge? Those whose queens are on n different wrapped diagonals in each direction.
WITH RECURSIVE size(n) AS (SELECT 5 UNION ALL SELECT n + 1 FROM size WHERE n < 11)
SELECT n, (
  SELECT count(*) FROM (
    SELECT solution_id FROM nqueens(size.n)
    GROUP BY solution_id
    HAVING count(DISTINCT (row_index + col_index) % size.n) = size.n
       AND count(DISTINCT (row_index - col_index + size.n) % size.n) = size.n)) AS solutions
FROM size;
