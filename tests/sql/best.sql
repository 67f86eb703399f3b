-- The two solutions of n = 4 are [1,3,0,2] and [2,0,3,1].
SELECT * FROM nqueens_best(4, '[[0,2,5],[1,3,2]]');
SELECT *, typeof(score) FROM nqueens_best(4, '[[0,1,2,3],[4,5,6,8],[0,0,0,0],[0,0,-9,0]]');
SELECT *, arg_n, arg_weights, arg_puzzle FROM nqueens_best(4, '[[0,2,5]]', 'b4');
SELECT * FROM nqueens_best(1, '[[7]]') UNION ALL SELECT * FROM nqueens_best(1, '[[0,0,8]]');
-- An empty table of weights makes every board tie.
SELECT count(*), max(score) FROM nqueens_best(8, '[]');
-- No solution, and NULL, give no rows. For n = 3 either shape will do.
SELECT count(*) FROM nqueens_best(3, '[[7,8,9],[7,8,9],[7,8,9]]');
SELECT count(*) FROM nqueens_best(3, '[[0,1,9]]');
SELECT count(*) FROM nqueens_best(40, '[]', '{"queens":[[0,0],[1,1]]}');
SELECT count(*) FROM nqueens_best(4, NULL);
-- Whole weights give integers however they are written.
SELECT score, typeof(score) FROM nqueens_best(4, '[[0.0,2e0,1e3],[1,0,-0.0],[2,3,+2.50E1],[3,1,007]]');
SELECT score FROM nqueens_best(4, '[[0,2,1e12],[1,0,1000000000000],[2,3,1],[0,1,-1e12]]');
-- Other weights are rounded to 12 digits of the largest, and add up in decimal.
SELECT score, score = 0.3 FROM nqueens_best(4, '[[0,2,0.1],[1,0,.2],[0,1,-1e-20]]');
SELECT score FROM nqueens_best(4, '[[0,2,0.6666666666666666666666],[0,1,-0.6666666666666666]]');
SELECT score FROM nqueens_best(4, '[[0,2,1.0000000000000000000001],[0,1,1e-999999999999]]');
SELECT score FROM nqueens_best(4, '[[0,2,1000000000001],[0,1,-20]]');
SELECT printf('%.3e', score) FROM nqueens_best(4, '[[0,2,9e299],[1,0,9e299],[0,1,1e290]]');
SELECT printf('%.3e', score) FROM nqueens_best(4, '[[0,2,3e-200],[0,1,100000000000000000000e-220]]');
-- As files and programs hold it: a blob with a byte order mark, and Python's or NumPy's print.
SELECT score FROM nqueens_best(4, CAST(char(65279) || '[[0, 2, 5]]' || char(13, 10) AS BLOB));
SELECT score FROM nqueens_best(4, '[(0, 2, 5), (0, 1, 1),]');
SELECT score FROM nqueens_best(4, '[[0. 1. 2. 0.]' || char(10) || ' [0 0 0 0] [0 0 0 0] [0 0 0 0]]');
-- These end although the board has more solutions than could ever be listed.
SELECT score FROM nqueens_best(64, '[[0,0,5],[1,2,4],[1,1,7]]') ORDER BY score DESC LIMIT 1;
SELECT rank FROM nqueens_best(64, '[]') ORDER BY rank LIMIT 2;
SELECT count(*) FROM nqueens_best(64, '[[0,0,5],[1,1,7]]') WHERE score > 7;
SELECT count(*) FROM nqueens_best(64, '[[0,0,5],[1,1,7]]') WHERE score = 12;
SELECT count(*) FROM nqueens_best(64, '[[0,0,0.5]]') WHERE score >= 'x';
SELECT rank FROM nqueens_best(30, '[]') WHERE rank BETWEEN 3 AND 4;
-- A join by rank goes on from where it was.
SELECT count(*) FROM nqueens_boards(11) a CROSS JOIN nqueens_best(11, '[]') b ON b.rank = a.solution_id;
-- The wrong shape.
SELECT * FROM nqueens_best(4);
SELECT * FROM nqueens_best(65, '[]');
SELECT * FROM nqueens_best(4, 5);
SELECT * FROM nqueens_best(4, '');
SELECT * FROM nqueens_best(4, x'');
SELECT * FROM nqueens_best(4, '{"a":1}');
SELECT * FROM nqueens_best(4, '[1,2,3,4]');
SELECT * FROM nqueens_best(4, '["[0,1,2]"]');
SELECT * FROM nqueens_best(4, '[[1,2,3,4],[1,2,3]]');
SELECT * FROM nqueens_best(4, '[[1,2,3,4,5,6,7,8,9]]');
SELECT * FROM nqueens_best(4, '[[1,2,3,4],[1,2,3,4]]');
SELECT * FROM nqueens_best(2, '[[1,2],[1,2],[1,2]]');
SELECT * FROM nqueens_best(4, '[[0,1,2],[0,2]]');
SELECT * FROM nqueens_best(4, '[[0,1,2]');
SELECT * FROM nqueens_best(4, '[[0,1,2]] x');
-- Squares that are off the board, or given twice.
SELECT * FROM nqueens_best(4, '[[0,1,2],' || char(10) || ' [4,1,2]]');
SELECT * FROM nqueens_best(4, '[[0,-1,2]]');
SELECT * FROM nqueens_best(4, '[[0,1.5,2]]');
SELECT * FROM nqueens_best(4, '[[4294967297,1,2]]');
SELECT * FROM nqueens_best(4, '[[0,1,0],[2,2,2],[0,1,0]]');
-- Weights that are no numbers, or too large.
SELECT * FROM nqueens_best(4, '[[0,1,null]]');
SELECT * FROM nqueens_best(4, '[[0,1,"5"]]');
SELECT * FROM nqueens_best(4, '[[0,1,NaN]]');
SELECT * FROM nqueens_best(4, '[[0,1,[2]]]');
SELECT * FROM nqueens_best(4, '[[0,1,2e]]');
SELECT * FROM nqueens_best(4, '[[0,1,1e300]]');
SELECT * FROM nqueens_best(4, '[[0,1,-9.0e+999]]');
SELECT * FROM nqueens_best(4, zeroblob(10000001));
SELECT * FROM nqueens_best(4, '[{"r":0,"c":2,"w":5}]');
SELECT * FROM nqueens_best(4, '[[0,2],[1,0]]');
-- The puzzle's errors are those of the other tables.
SELECT * FROM nqueens_best(4, '[]', 'e5');
