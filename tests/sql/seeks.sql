-- The last solution is the first one's mirror (OEIS A000170 and A141843).
SELECT max(solution_id) FROM nqueens(15);
SELECT solution_id, cols FROM nqueens_boards(14) ORDER BY solution_id DESC LIMIT 1;
SELECT count(*) FROM nqueens(14) WHERE solution_id = 365597;
-- A small id on a huge board is where a scan finds it.
SELECT (SELECT cols FROM nqueens_boards(24) WHERE solution_id = 1000)
     = (SELECT cols FROM nqueens_boards(24) LIMIT 1 OFFSET 999);
SELECT (SELECT cols FROM nqueens_boards(18) WHERE solution_id = 30000)
     = (SELECT cols FROM nqueens_boards(18) LIMIT 1 OFFSET 29999);
-- Scattered ids, with no cache and with one that is too small: how many equal the scan's.
CREATE TABLE scanned(id INTEGER PRIMARY KEY, cols);
INSERT INTO scanned SELECT solution_id, cols FROM nqueens_boards(14) WHERE +solution_id % 97 = 0;
CREATE VIEW scattered AS SELECT * FROM scanned ORDER BY id * 7919 % 10007 LIMIT 3769;
SELECT nqueens_config('cache_mb', 0);
SELECT sum(s.cols = b.cols) FROM (SELECT * FROM scattered LIMIT 12) s CROSS JOIN nqueens_boards(14) b ON solution_id = id;
SELECT nqueens_config('cache_mb', 1);
SELECT sum(s.cols = b.cols) FROM (SELECT * FROM scattered LIMIT 500) s CROSS JOIN nqueens_boards(14) b ON solution_id = id;
-- Without a cache, a join and a subquery still go on from where they stand.
SELECT nqueens_config('cache_mb', 0);
SELECT count(*) FROM nqueens(12) a JOIN nqueens(12) b ON b.solution_id = a.solution_id AND b.row_index = a.row_index + 1;
SELECT sum((SELECT count(*) FROM nqueens(13) b WHERE b.solution_id = a.solution_id)) FROM nqueens_boards(13) a;
