-- Nauck's puzzle of 1850.
SELECT solution_id, cols FROM nqueens_boards(8, 'b4 d5');
SELECT nqueens_count(8, 'b4 d5');
-- Blocked squares do not show, and the class is that of the board itself.
SELECT * FROM nqueens_boards(4, '[".x..","....","....","...."]');
-- Given queens that attack each other, or stand on a blocked square, leave no solution.
SELECT nqueens_count(8, 'a1 h8'), nqueens_count(8, 'a1 c1'), count(*) FROM nqueens(8, 'a1 a2');
-- A queen on each square in turn keeps just the solutions that have it there.
SELECT count(*), sum(listed = expected AND counted = expected) FROM (
  SELECT count(*) AS expected, json_object('queens', json_array(json_array(row_index, col_index))) AS puzzle,
    (SELECT count(*) FROM nqueens_boards(10, json_object('queens', json_array(json_array(q.row_index, q.col_index))))) AS listed,
    nqueens_count(10, json_object('queens', json_array(json_array(row_index, col_index)))) AS counted
  FROM nqueens(10) q GROUP BY row_index, col_index);
-- Trouble in the last rows is seen from the first node: here three rows share two columns.
CREATE VIEW cramped AS
SELECT n.value AS n, json_group_array('.' || CASE WHEN row.value < n.value - 3 THEN printf('%.*c', n.value - 1, '.') ELSE printf('%.*c', n.value - 2, 'x') || '.' END) AS puzzle
FROM generate_series(24, 64, 8) n, generate_series(0, n.value - 1) row GROUP BY n.value;
SELECT n, nqueens_count(n, puzzle), (SELECT count(*) FROM nqueens(n, puzzle)) FROM cramped;
-- An error in the puzzle names the table.
SELECT * FROM nqueens(4, 1302);
-- A queen that the first solution has anyway (OEIS A141843) leaves it the first.
SELECT cols FROM nqueens_boards(26, 'a26') LIMIT 1;
