-- How many solutions each size has, and how many are left if rotations and reflections count as one.
.headers on
SELECT size.value AS n, count(solution_id) AS solutions,
       count(*) FILTER (WHERE is_fundamental) AS fundamental
FROM generate_series(1, 10) size LEFT JOIN nqueens_boards(size.value)
GROUP BY n;
