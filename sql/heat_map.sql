-- How many of the 92 solutions have a queen on each square.
SELECT group_concat(printf('%2d', solutions), ' ')
FROM (SELECT row_index, count(*) AS solutions
      FROM nqueens(8)
      GROUP BY row_index, col_index
      ORDER BY row_index, col_index)
GROUP BY row_index;
