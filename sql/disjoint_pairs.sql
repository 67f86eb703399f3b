-- Pairs of solutions that share no square, and so fit on one board in two colours.
.headers on
SELECT a.solution_id AS white, b.solution_id AS black
FROM nqueens(6) a JOIN nqueens(6) b ON b.solution_id > a.solution_id AND b.row_index = a.row_index
GROUP BY white, black
HAVING sum(a.col_index = b.col_index) = 0;
