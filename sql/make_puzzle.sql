-- Makes a puzzle with exactly one solution. It starts from a solved board and takes the queens
-- away one by one, keeping each without which a second solution would appear.
-- For a fresh puzzle, start from nqueens_random(8, random()).
CREATE TABLE puzzle AS
WITH RECURSIVE thinned(row, cols) AS (
  SELECT 0, cols FROM nqueens_boards(8) WHERE solution_id = 40
  UNION ALL
  SELECT row + 1,
         iif(nqueens_count(8, json_set(cols, '$[' || row || ']', NULL)) = 1,
             json_set(cols, '$[' || row || ']', NULL), cols)
  FROM thinned WHERE row < 8)
SELECT cols FROM thinned WHERE row = 8;

SELECT nqueens_format(cols, 'grid') FROM puzzle;
SELECT 'solutions: ' || nqueens_count(8, cols) FROM puzzle;
SELECT 'answer: ' || nqueens_solve(8, cols) FROM puzzle;
