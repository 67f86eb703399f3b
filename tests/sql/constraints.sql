-- None of these would end if its constraints were left to SQLite.
SELECT count(*) FROM nqueens(22) WHERE solution_id <= 3;
SELECT count(*) FROM nqueens(22) WHERE solution_id < 1e18 AND solution_id < 2.5 AND solution_id > 1;
SELECT count(*) FROM nqueens(22) WHERE solution_id IN (2, '3', 4.5, 'x', NULL) AND row_index IN (0, 21, 22);
SELECT count(*) FROM nqueens(60) WHERE solution_id > 5 AND solution_id < 5;
SELECT count(*) FROM nqueens(60) WHERE solution_id >= 'text';
SELECT count(*) FROM nqueens(60) WHERE solution_id = NULL;
SELECT count(*) FROM nqueens(60) WHERE row_index > 59;
SELECT count(*) FROM nqueens(60) WHERE col_index < 0;
-- Nor these, if SQLite sorted.
SELECT solution_id, row_index FROM nqueens(22) ORDER BY solution_id, row_index DESC LIMIT 2;
SELECT solution_id, count(*) FROM nqueens(22) GROUP BY solution_id LIMIT 2;
SELECT solution_id FROM nqueens_boards(22) WHERE solution_id < 5 ORDER BY solution_id DESC, cols LIMIT 2;
-- SQLite checks for itself after the first 16 constraints.
SELECT count(*) FROM nqueens(8) WHERE solution_id > 1 AND solution_id > 2 AND solution_id > 3 AND solution_id > 4
  AND solution_id > 5 AND solution_id > 6 AND solution_id > 7 AND solution_id > 8 AND solution_id > 9
  AND solution_id < 90 AND solution_id < 80 AND solution_id < 70 AND solution_id < 60 AND solution_id < 50
  AND row_index > 0 AND row_index > 1 AND row_index > 2 AND row_index IN (1, 3, 4) AND solution_id < 20;
