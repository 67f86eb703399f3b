-- The work that each textbook method does. Permutations take few steps on small boards,
-- until n! takes over. scan and sets walk the same tree, and mirror walks half of it.
.headers on
WITH size(n) AS (VALUES (4), (5), (6), (7), (8)),
     method(position, name) AS (VALUES (1, 'permutations'), (2, 'scan'), (3, 'sets'), (4, 'mirror'))
SELECT n, name AS method, count(*) AS steps, sum(checks) AS checks,
       sum(action IN ('solution', 'mirror')) AS solutions
FROM size, method, nqueens_steps(n, name)
GROUP BY n, position
ORDER BY n, position;
