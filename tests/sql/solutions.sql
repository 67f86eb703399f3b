-- One row for each queen, in order.
SELECT * FROM nqueens(4);
-- One row for each board.
SELECT * FROM nqueens_boards(4);
SELECT * FROM nqueens_boards(1);
-- No solution is no error.
SELECT count(*) FROM nqueens(3);
SELECT json_group_array(json(board)) FROM nqueens_boards(2);
-- All solutions (OEIS A000170) and fundamental ones (A002562). The classes add up.
SELECT value, count(*), sum(is_fundamental), sum(class_size * is_fundamental)
FROM generate_series(1, 14), nqueens_boards(value) GROUP BY value;
-- The rows of n = 14.
SELECT count(*), max(solution_id) FROM nqueens(14);
-- First solutions (OEIS A141843).
SELECT value, (SELECT cols FROM nqueens_boards(value) LIMIT 1) FROM generate_series(1, 27);
-- A recursive query finds the same boards in the same order: differences, then boards.
WITH RECURSIVE
  node(row, taken, rightward, leftward, cols) AS (
    SELECT 0, 0, 0, 0, ''
    UNION ALL
    SELECT row + 1, taken | (1 << value), (rightward | (1 << value)) << 1,
           (leftward | (1 << value)) >> 1, cols || ',' || value
    FROM node, generate_series(0, 8) WHERE NOT (taken | rightward | leftward) >> value & 1),
  expected AS (
    SELECT row_number() OVER (ORDER BY cols) AS id, '[' || substr(cols, 2) || ']' AS cols
    FROM node WHERE row = 9)
SELECT sum(expected.cols IS NOT b.cols), count(*)
FROM expected LEFT JOIN nqueens_boards(9) b ON solution_id = id;
-- The two tables agree.
SELECT count(*) FROM nqueens(8) q JOIN nqueens_boards(8) b USING (solution_id)
WHERE json_extract(board, '$[' || row_index || ']') = row_string
  AND json_extract(cols, '$[' || row_index || ']') = col_index
  AND instr(row_string, 'Q') = col_index + 1;
-- The widest board, with both edges.
CREATE TABLE wide AS SELECT json_group_array(CASE WHEN value < 32 THEN 2 * value + 1 ELSE 2 * value - 64 END) AS cols
FROM generate_series(0, 63);
SELECT row_string FROM wide, nqueens(64, cols) WHERE row_index IN (31, 32);
SELECT length(board), b.cols = wide.cols FROM wide, nqueens_boards(64, wide.cols) b;
