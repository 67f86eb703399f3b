-- Release 0.2.0 ran this to write 0.2.0.db, which tests/unit/compatibility.c opens.
-- That file stands for what users have stored, so it must never be made again.
PRAGMA page_size = 512;

CREATE TABLE answers(
  board NOT NULL CHECK (nqueens_valid(board)),
  id INTEGER AS (nqueens_id(board)) STORED);
CREATE INDEX by_id ON answers(nqueens_id(board), nqueens_canonical(board));
INSERT INTO answers SELECT cols FROM nqueens_boards(12) WHERE solution_id IN (1, 4097, 14200);
INSERT INTO answers VALUES ('4 7 1 8 5 2 6 3'), ('Qb4, Qd3, Qa2, Qc1'), ('{"queens":[[0,2],[1,0],[2,3],[3,1]]}'),
  ('Solution 1' || char(10) || '. Q . .' || char(10) || '. . . Q' || char(10) || 'Q . . .' || char(10) || '. . Q .'),
  ('["..Q.","Q...","...Q",".Q.."]');

CREATE TABLE drafts(board);
CREATE INDEX by_fault ON drafts(nqueens_check(board), nqueens_conflicts(board));
CREATE INDEX by_picture ON drafts(nqueens_format(board, 'svg', '{"attacked":true}'), nqueens_format(board, 'grid'));
INSERT INTO drafts VALUES ('[1,3,0,2]'), ('[0,1,2,3]'), ('[1,null,1,null]'), ('.Q../...x/..../....');

CREATE TABLE puzzles(n INTEGER, puzzle TEXT);
CREATE INDEX by_count ON puzzles(nqueens_count(n, puzzle));
INSERT INTO puzzles VALUES (8, 'b4 d5'), (7, '{"blocked":[[3,3]]}'), (4, 'a1'), (13, 'b4');

CREATE VIEW hints AS
SELECT p.puzzle, s.* FROM puzzles p, nqueens_squares(p.n, p.puzzle) s WHERE status = 'forced';
CREATE VIEW small_classes AS SELECT * FROM nqueens_classes(29) WHERE class_size <= 2;
CREATE VIEW symmetric AS SELECT solution_id, cols FROM nqueens_boards(12) WHERE class_size = 2;
CREATE VIEW trace AS SELECT *, parent_step, step_board FROM nqueens_steps(4, 'mrv') WHERE step = 3;
CREATE VIEW printed AS SELECT * FROM nqueens_read('Found [2,4,1,3], then [0,1,5,2]', 4);
