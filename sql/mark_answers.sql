-- Marks a folder of answers to "print every solution for n queens". For a folder of your own, first:
--   .parameter set @folder answers
--   .parameter set @n 8
-- Without them, this writes three files for n = 4 into sample_answers, and marks those.
-- It reads and writes files, so it needs the sqlite3 shell.
SELECT count(writefile('sample_answers/' || column1, column2)) AS sample_files FROM (VALUES
  ('1.json', '[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]'),
  ('2.txt', 'Solution 1: 2 4 1 3' || char(10) || 'Solution 2: 2 4 1 3'),
  ('3.txt', '[1, 3, 0, 2]' || char(10) || '[0, 1, 2, 3]' || char(10) || '[2, 0, 3, -1]'))
WHERE @folder IS NULL GROUP BY @folder;

-- A program may show each solution in two notations, so only a repeat in one of them is doubled.
WITH
  files AS (SELECT name, data FROM fsdir(coalesce(@folder, 'sample_answers'))
            WHERE mode & 0xf000 = 0x8000),
  found AS (
    SELECT name, line_number, cols, fault,
           row_number() OVER (PARTITION BY name, cols, notation ORDER BY board_number) AS showing
    FROM files, nqueens_read(files.data, coalesce(@n, 4))),
  marks AS (
    SELECT name, iif(fault IS NULL, 'doubled', iif(cols IS NULL, 'unreadable', 'wrong')) AS mark,
           line_number, cols, fault
    FROM found WHERE fault IS NOT NULL OR showing > 1
    UNION ALL
    SELECT name, 'missing', NULL, cols, NULL
    FROM (SELECT name, cols FROM files, nqueens_boards(coalesce(@n, 4))
          EXCEPT SELECT name, cols FROM found))
SELECT name, coalesce(mark, 'right') AS mark, line_number, cols, fault
FROM files LEFT JOIN marks USING (name)
ORDER BY name, mark, line_number, cols;
