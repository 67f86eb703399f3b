-- Where do the queens stand most often on a board that is far too large to count? This draws a heat
-- map of n = 100 into heat_map.svg, from 1,000 samples. Each tile is 5 x 5 squares, and the darker
-- it is the more queens it holds.
-- It writes a file, so it needs the sqlite3 shell or the page.
WITH tile AS (
  SELECT queen.value / 5 AS x, queen.key / 5 AS y, count(*) AS queens,
         1.0 * count(*) / max(count(*)) OVER () AS shade
  FROM nqueens_sample(100, 1000) AS sample, json_each(sample.cols) AS queen
  GROUP BY y, x)
SELECT count(*) AS tiles, min(queens) AS fewest_queens, max(queens) AS most_queens,
  writefile('heat_map.svg',
    '<svg xmlns="http://www.w3.org/2000/svg" width="500" height="500" viewBox="0 0 20 20"'
    || ' shape-rendering="crispEdges"><rect width="20" height="20" fill="white"/>'
    || group_concat(printf('<rect x="%d" y="%d" width="1" height="1" fill="navy" opacity="%.2f"/>',
                           x, y, shade), char(10))
    || '</svg>' || char(10)) > 0 AS written
FROM tile;
