-- The id of a board, in any notation. The first solution of n = 8 is from OEIS A141843.
SELECT nqueens_id('[0,4,7,5,2,6,1,3]'), nqueens_id('15863724'), nqueens_id('[7,3,0,2,5,1,6,4]');
SELECT nqueens_id('[0]'), nqueens_id('..Q./Q.../...Q/.Q..');
-- With a puzzle, the id is among that puzzle's solutions.
SELECT nqueens_id('[2,0,3,1]', 'c4'), quote(nqueens_id('[1,3,0,2]', 'c4')), nqueens_id('[2,0,3,1]', '');
-- A board that is no solution has none, and NULL gives NULL.
SELECT quote(nqueens_id('[0,1,2,3]')), quote(nqueens_id('[1,3,0,null]')), quote(nqueens_id(''));
SELECT quote(nqueens_id(NULL)), quote(nqueens_id('[1,3,0,2]', NULL));
-- What cannot be read, or is too large, is an error.
SELECT nqueens_id(1302);
SELECT nqueens_id('[0,1,2,3]', 1302);
SELECT nqueens_id(nqueens_solve(65));
-- The last solution's id is the count (A000170), and the first needs no count at all.
SELECT nqueens_id((SELECT cols FROM nqueens_boards(14) ORDER BY solution_id DESC LIMIT 1));
SELECT nqueens_id((SELECT cols FROM nqueens_boards(25) LIMIT 1));
-- Ids agree with a scan, in a scattered order.
CREATE TABLE scanned AS SELECT solution_id AS id, cols, board FROM nqueens_boards(13) WHERE +solution_id % 97 = 0 ORDER BY solution_id * 7919 % 1009;
SELECT count(*), sum(nqueens_id(cols) = id) FROM scanned;
SELECT count(*), sum(solution_id = id) FROM scanned s LEFT JOIN nqueens_boards(13) b ON b.board = s.board;
-- A look-up that does not read the id works at any size.
SELECT class_size, is_fundamental FROM nqueens_boards(4) WHERE cols = '[2,0,3,1]';
SELECT count(*) FROM nqueens_boards(64) WHERE cols = nqueens_solve(64);
SELECT count(*) FROM nqueens_boards(64) WHERE board = (SELECT board FROM nqueens_boards(64, nqueens_solve(64)));
SELECT count(*) FROM nqueens_boards(40) WHERE cols IN (nqueens_solve(40), nqueens_solve(41), nqueens_solve(39), 40, NULL);
-- A text that spells the board another way is not equal, and another collation is respected.
SELECT count(*) FROM nqueens_boards(64) WHERE cols = replace(nqueens_solve(64), ',', ', ');
SELECT count(*) FROM nqueens_boards(64) WHERE cols = CAST(nqueens_solve(64) AS BLOB);
SELECT count(*) FROM nqueens_boards(64) WHERE cols = printf('%.9000c', '1');
SELECT solution_id FROM nqueens_boards(4) WHERE board = '[".q..","...q","q...","..q."]' COLLATE NOCASE;
-- Nor is a column's text that is cut short, or has one character changed or added: 257 is not 1.
CREATE TABLE near_misses AS
WITH spelled(text) AS (VALUES ('[1,3,0,2]'), ('[".Q..","...Q","Q...","..Q."]')),
  slip(part) AS (VALUES (''), ('0'), ('257'), ('Q'), (' '), (char(0)), ('♛'))
SELECT DISTINCT substr(text, 1, at.value) || part || substr(text, at.value + 1 + cut.column1) AS text
FROM spelled, generate_series(0, 29) at, slip, (VALUES (0), (1), (99)) cut;
SELECT text, solution_id FROM near_misses CROSS JOIN nqueens_boards(4) WHERE cols = text;
SELECT text, solution_id FROM near_misses CROSS JOIN nqueens_boards(4) WHERE board = text;
SELECT column1 FROM (VALUES (''), ('['), ('[]'), ('0'), ('[0]')) CROSS JOIN nqueens_boards(1) WHERE cols = column1;
-- A board that comes after the last wanted id is not counted.
SELECT count(*) FROM nqueens_boards(24) WHERE cols = nqueens_solve(24) AND solution_id < 10;
-- Each solution's canonical form is a fundamental solution: there are 1,787 at n = 12 (A002562).
SELECT count(*), count(DISTINCT b.solution_id), min(b.is_fundamental)
FROM nqueens_boards(12) a JOIN nqueens_boards(12) b ON b.cols = nqueens_canonical(a.cols);
-- A bound on the id does not turn the look-ups into scans. All but 9,233 of 73,712 follow theirs.
SELECT count(*) FROM nqueens_boards(13) a JOIN nqueens_boards(13) b
ON b.cols = nqueens_canonical(a.cols) AND b.solution_id < a.solution_id;
