-- Pairs of solutions that share no square, and so fit on one board in two colours. A solution's
-- partners solve the puzzle in which its squares are blocked, so no two boards are ever compared.
CREATE TABLE whites AS
SELECT cols, replace(board, 'Q', 'x') AS blocked FROM nqueens_boards(11);

SELECT sum(nqueens_count(11, blocked)) / 2 AS pairs FROM whites;

SELECT w.cols AS white, b.cols AS black
FROM whites w, nqueens_boards(11, w.blocked) b
WHERE b.cols > w.cols
LIMIT 5;
