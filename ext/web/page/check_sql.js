// The queries behind the check. The program's output is bound to :text, and is never part of them.

/** The size that most of the first boards have. It is NULL if none of them can be read. */
export const SIZE_SQL = `SELECT json_array_length(cols) AS n, min(fault) AS fault
FROM (SELECT cols, fault FROM nqueens_read(:text) LIMIT 100)
GROUP BY n ORDER BY n IS NULL, count(*) DESC, n DESC LIMIT 1;`;

/**
 * Its results are the totals, the notations, and the wrong, doubled and missing boards.
 * @param {string} n
 */
export const checkSql = (
  n,
) => `-- A program may show each solution in two notations, so only a repeat in one of them is doubled.
CREATE TABLE found AS
SELECT *, row_number() OVER same AS showing, first_value(line_number) OVER same AS first_line,
       lead(line_number) OVER (ORDER BY board_number) AS next_line,
       row_number() OVER (PARTITION BY line_number ORDER BY board_number) AS place_in_line
FROM nqueens_read(:text, ${n})
WINDOW same AS (PARTITION BY cols, notation ORDER BY board_number)
ORDER BY board_number;

SELECT count(*) AS boards, count(fault) AS wrong,
       count(*) FILTER (WHERE fault IS NULL AND showing > 1) AS doubled,
       count(DISTINCT cols) FILTER (WHERE fault IS NULL) AS solutions, nqueens_count(${n}) AS due
FROM found;

SELECT notation, count(*) AS boards FROM found GROUP BY notation ORDER BY min(board_number);

SELECT line_number, place_in_line, next_line, fault, cols,
       iif(json_array_length(cols) <= 64, nqueens_format(cols, 'svg'), NULL) AS picture
FROM found WHERE fault NOT NULL;

SELECT line_number, place_in_line, first_line, cols, nqueens_format(cols, 'svg') AS picture
FROM found WHERE fault IS NULL AND showing > 1;

SELECT cols, nqueens_format(cols, 'svg') AS picture
FROM nqueens_boards(${n}) WHERE cols NOT IN (SELECT cols FROM found WHERE fault IS NULL);`;
