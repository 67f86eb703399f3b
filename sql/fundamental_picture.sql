-- What do the twelve fundamental solutions for eight queens look like? This draws them into
-- fundamental.svg, four to a row.
-- It writes a file, so it needs the sqlite3 shell or the page.
-- A picture of a board of size 8 is 376 pixels wide, and an SVG may hold other SVGs.
WITH board AS (
  SELECT row_number() OVER (ORDER BY solution_id) - 1 AS place, nqueens_format(cols, 'svg') AS svg
  FROM nqueens_boards(8)
  WHERE is_fundamental)
SELECT count(*) AS boards, writefile('fundamental.svg',
  '<svg xmlns="http://www.w3.org/2000/svg" width="880" height="658" viewBox="0 0 1552 1160">'
  || group_concat(printf('<g transform="translate(%d %d)">%s</g>',
                         place % 4 * 392, place / 4 * 392, svg), char(10))
  || '</svg>' || char(10)) > 0 AS written
FROM board;
