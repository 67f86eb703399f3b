-- A placement that is not quite right. Which solution needs the fewest queens moved?
CREATE TABLE attempt AS
SELECT key AS row_index, value AS col_index FROM json_each('[0,2,4,6,1,3,5,7]');

.headers on
WITH nearest AS (
  SELECT solution_id
  FROM nqueens(8) JOIN attempt USING (row_index, col_index)
  GROUP BY solution_id
  ORDER BY count(*) DESC, solution_id
  LIMIT 1)
SELECT row_string,
       iif(a.col_index = q.col_index, 'stays', 'from column ' || a.col_index) AS queen
FROM nearest JOIN nqueens(8) q USING (solution_id) JOIN attempt a USING (row_index)
ORDER BY row_index;
