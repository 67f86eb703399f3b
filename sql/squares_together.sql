-- How often are two squares used together? With a queen given on one square, the heat map of that
-- puzzle answers for all the others. These are the commonest pairs on the 14 x 14 board.
SELECT a.row_index AS first_row, a.col_index AS first_column,
       b.row_index AS second_row, b.col_index AS second_column, b.solutions
FROM nqueens_squares(14) a,
     nqueens_squares(14, json_object('queens', json_array(json_array(a.row_index, a.col_index)))) b
WHERE b.row_index > a.row_index
ORDER BY b.solutions DESC, 1, 2, 3, 4
LIMIT 8;
