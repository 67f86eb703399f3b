-- How does one make a puzzle with exactly one solution? Start from a solved board and take the
-- queens away one by one, but keep each without which a second solution would appear.
-- The rows tried last keep their queens, so going five rows at a time spreads them over the board.
-- For a fresh puzzle, start from nqueens_random(12, random()).
CREATE TABLE puzzle AS
WITH RECURSIVE thinned(tried, givens) AS (
  SELECT 0, cols FROM nqueens_boards(12) WHERE solution_id = 7000
  UNION ALL
  SELECT tried + 1,
         (SELECT iif(EXISTS (SELECT 1 FROM nqueens_boards(12, fewer) WHERE solution_id = 2),
                     givens, fewer)
          FROM (SELECT json_set(givens, '$[' || (tried * 5 % 12) || ']', NULL) AS fewer))
  FROM thinned WHERE tried < 12)
SELECT givens FROM thinned WHERE tried = 12;

SELECT nqueens_format(givens, 'grid') AS puzzle FROM puzzle;
SELECT nqueens_count(12, givens) AS solutions, nqueens_solve(12, givens) AS answer FROM puzzle;
