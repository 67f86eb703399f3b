-- The four solutions of n = 6, side by side.
SELECT group_concat(row_string, '   ') AS boards
FROM (SELECT * FROM nqueens(6) ORDER BY row_index, solution_id)
GROUP BY row_index;
