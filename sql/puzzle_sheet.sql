-- How do I print a sheet of puzzles? This draws twelve on an A4 page, puzzles.svg, with the answers
-- at its foot. Each gives two queens that just one solution holds.
-- It writes a file, so it needs the sqlite3 shell or the page.
CREATE TABLE sheet AS
WITH queen AS (
  SELECT solution_id, cols, key AS row_index, char(unicode('a') + value) || (8 - key) AS square
  FROM nqueens_boards(8), json_each(cols)
  WHERE solution_id % 7 = 3) -- another remainder gives other puzzles
SELECT row_number() OVER (ORDER BY solution_id) AS number,
       min(a.square || ' ' || b.square) AS puzzle, nqueens_format(a.cols, 'algebraic') AS answer
FROM queen a JOIN queen b USING (solution_id)
WHERE a.row_index < b.row_index AND nqueens_count(8, a.square || ' ' || b.square) = 1
GROUP BY solution_id LIMIT 12;

SELECT * FROM sheet;

-- A picture of a board of size 8 is 376 units wide. They stand three to a row.
SELECT writefile('puzzles.svg',
  '<svg xmlns="http://www.w3.org/2000/svg" width="210mm" height="297mm" viewBox="-130 -150 1428 2020"'
  || ' font-family="sans-serif"><text x="28" y="-40" font-size="32">'
  || 'Add six queens, so that no two share a row, column or diagonal</text>'
  || group_concat(printf(
       '<g transform="translate(%d %d)">%s<text x="28" y="16" font-size="22">%d</text></g>'
       || '<text x="%d" y="%d" font-size="16">%d: %s</text>',
       (number - 1) % 3 * 396, (number - 1) / 3 * 400,
       nqueens_format(puzzle, 'svg', '{"n":8,"theme":"print"}'), number,
       (number - 1) % 3 * 396 + 28, (number - 1) / 3 * 26 + 1670, number, answer), char(10))
  || '</svg>') > 0 AS written
FROM sheet;
