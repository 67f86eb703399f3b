-- How hard is a puzzle? Each of these has one solution. mrv works as a person does: it crosses out
-- attacked squares and goes on where there is least choice. So its dead ends are the wrong guesses
-- that it takes to find the solution and to rule out any other. The last column shows what
-- plain backtracking takes.
WITH puzzle(queens) AS (VALUES ('a8 e7 h6 f5'), ('a8 f5 d1'), ('c8 d5'), ('a8 e7'), ('b8 a2'))
SELECT queens, sum(action = 'solution') AS solutions, sum(action = 'reject') AS dead_ends,
       count(*) AS steps, (SELECT count(*) FROM nqueens_steps(8, 'sets', queens)) AS plain_steps
FROM puzzle, nqueens_steps(8, 'mrv', queens)
GROUP BY queens
ORDER BY dead_ends, steps;
