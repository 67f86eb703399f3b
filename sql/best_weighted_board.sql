-- Each square has a value. Which three solutions collect the most?
CREATE TABLE weights AS
WITH RECURSIVE side(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM side WHERE i < 19)
SELECT r.i AS row_index, c.i AS col_index, (r.i * r.i + 3) * (c.i + 5) * 41 % 1009 AS weight
FROM side r, side c;

SELECT rank, score, cols
FROM nqueens_best(20, (SELECT json_group_array(json_array(row_index, col_index, weight)) FROM weights))
LIMIT 3;
