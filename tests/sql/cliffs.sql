-- Each of these would take hours or years if it were answered in the obvious way.

-- Rows that nobody reads are not made. The counts are from OEIS A000170.
SELECT EXISTS (SELECT 1 FROM nqueens_boards(62, 'a1')), EXISTS (SELECT 1 FROM nqueens(62));
SELECT count(*) FROM nqueens_boards(62, '{"queens":[[0,0]]}') WHERE solution_id <= 2;
SELECT count(*) FROM (SELECT 1 FROM nqueens_boards(63) LIMIT 20);
SELECT EXISTS (SELECT 1 FROM nqueens(63) WHERE row_index = 40 AND col_index = 7);
SELECT solution_id, row_index FROM nqueens(62) LIMIT 1 OFFSET 63;
SELECT count(*) FROM nqueens_boards(15);
SELECT cols = (SELECT cols FROM nqueens_boards(15) ORDER BY solution_id DESC LIMIT 1)
FROM nqueens_boards(15) LIMIT 1 OFFSET 2279183;

-- The last two columns have only two rows between them, whose queens would attack each other.
CREATE TABLE crowded AS
WITH RECURSIVE r(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM r WHERE i < 30)
SELECT json_object('blocked', json_group_array(json_array(i, value))) AS puzzle
FROM r, json_each('[31,32]');
SELECT count(*) FROM crowded, nqueens_boards(33, puzzle) WHERE class_size = 4;

-- A range of ids does not make the table count its way to a board far outside it.
SELECT count(*) FROM nqueens_boards(25) WHERE class_size = 2 AND solution_id <= 5000;
SELECT count(*) FROM nqueens_boards(21) WHERE class_size = 2 AND solution_id <= 1049000;
SELECT count(*) FROM nqueens_boards(21) WHERE cols = nqueens_solve(21) AND solution_id <= 1049000;
SELECT count(*) FROM nqueens_boards(25) WHERE cols = nqueens_solve(25) AND solution_id > 5;
-- A quarter turn keeps 3264 solutions of n = 25 (OEIS A033148).
SELECT count(*) FROM nqueens_boards(25) WHERE class_size = 2 AND solution_id > 5;

-- Fractions of queens fit on this board, and whole ones do not.
WITH RECURSIVE line(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM line WHERE i < 20)
SELECT nqueens_solve(21, json_object('blocked', json_group_array(json_array(r.i, c.i)))) IS NULL
FROM line r, line c WHERE abs(r.i - c.i) < 5;

-- An answer that would surely overflow is refused before anything is counted.
SELECT sum(solutions) FROM nqueens_classes(29);
SELECT sum(classes) FROM nqueens_classes(64);
SELECT * FROM nqueens_classes(29) LIMIT 2;
SELECT max(solution_id) FROM nqueens_boards(29);
SELECT max(solution_id) FROM nqueens_boards(40);
SELECT * FROM nqueens(40) ORDER BY solution_id DESC LIMIT 1;
SELECT nqueens_id(nqueens_solve(40));
SELECT nqueens_count(40, '{"queens":[[3,3]]}');
SELECT solutions FROM nqueens_squares(40, '{"queens":[[3,3]]}') WHERE row_index = 0 AND col_index = 1;
SELECT solutions FROM (SELECT 29 AS n), nqueens_classes(n) LIMIT 2;

-- The early boards of a large size are few and far between, so they are counted by the solver too.
SELECT nqueens_config('cache_mb', 0);
SELECT group_concat(nqueens_id(cols)) FROM
  (SELECT cols FROM nqueens_boards(36) WHERE solution_id <= 4 ORDER BY solution_id DESC LIMIT 9);
SELECT count(*) FROM nqueens_boards(36) WHERE solution_id <= 1000000
  AND cols = (SELECT cols FROM nqueens_boards(36) WHERE solution_id = 5);
