-- How much work does each method do to find every solution? Permutations take few steps on small
-- boards, until n! takes over. scan and sets walk the same tree, and mirror walks half of it.
-- forward prunes that tree, and mrv grows a smaller one.
WITH size(n) AS (VALUES (4), (5), (6), (7), (8)),
     method(position, name) AS (VALUES (1, 'permutations'), (2, 'scan'), (3, 'sets'), (4, 'mirror'),
                                       (5, 'forward'), (6, 'mrv'))
SELECT n, name AS method, count(*) AS steps, sum(checks) AS checks,
       sum(action IN ('solution', 'mirror')) AS solutions
FROM size, method, nqueens_steps(n, name)
GROUP BY n, position
ORDER BY n, position;
