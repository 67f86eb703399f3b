-- How many solutions does each size have, and how many if rotations and reflections count as one?
WITH RECURSIVE size(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM size WHERE n < 14)
SELECT n, sum(solutions) AS solutions, sum(classes) AS fundamental
FROM size, nqueens_classes(size.n)
GROUP BY n;
