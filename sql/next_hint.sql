-- What should the player of a puzzle do next? The best hint is a forced square, in the row with the
-- fewest unattacked squares. Failing that, any square of some solution will do.
CREATE TABLE games(position);
INSERT INTO games VALUES ('b4 d5'), ('b4'), ('a1 b3');

SELECT position, coalesce((
  SELECT printf('%s%d is %s', char(unicode('a') + col_index), 8 - row_index, status)
  FROM (SELECT row_index, col_index, status, count(*) OVER (PARTITION BY row_index) AS choices
        FROM nqueens_squares(8, games.position)
        WHERE status IN ('forced', 'possible', 'impossible'))
  WHERE status <> 'impossible'
  ORDER BY status = 'forced' DESC, choices, row_index, col_index
  LIMIT 1), iif(nqueens_solve(8, position) IS NULL, 'take a queen back', 'solved')) AS hint
FROM games;
