-- Does a puzzle have exactly one solution? The search stops at the second, so this is quick even
-- where there are far too many to count.
CREATE TABLE puzzles(n, givens);
INSERT INTO puzzles VALUES (8, 'a1 b3'), (8, 'a1 b5'), (8, 'b4 d5'), (24, 'a1');

SELECT n, givens,
       CASE (SELECT count(*) FROM nqueens_boards(puzzles.n, puzzles.givens) WHERE solution_id <= 2)
         WHEN 0 THEN 'no solution' WHEN 1 THEN 'unique' ELSE 'several' END AS verdict
FROM puzzles;
