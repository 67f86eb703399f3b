-- A placement that is not quite right. Which solution needs the fewest queens moved?
CREATE TABLE attempt AS
SELECT key AS row_index, value AS col_index
FROM json_each('[0,2,4,6,8,10,12,14,16,18,1,3,5,7,9,11,13,15,17,19]');

-- A solution scores 1 for each queen that may stay.
WITH nearest AS (
  SELECT cols
  FROM nqueens_best(20, (SELECT json_group_array(json_array(row_index, col_index, 1)) FROM attempt))
  LIMIT 1)
SELECT row_index, col_index AS from_column, value AS to_column
FROM nearest, json_each(cols) JOIN attempt ON row_index = key
WHERE value <> col_index
ORDER BY row_index;
