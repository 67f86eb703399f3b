-- n gives the size to a notation that carries none, and must agree with any other.
SELECT nqueens_format('b4 d3', 'grid', '{"n":4}'), nqueens_format('', 'cols', '{"n":2}');
SELECT nqueens_format('[1,3,0,2]', 'fen', '{"n":4}');
SELECT nqueens_format('[1,3,0,2]', 'fen', '{"n":5}');

-- Options are JSON as boards are: with any spelling of a whole number, and as Python prints it.
SELECT nqueens_format('b4', 'cols', column1) FROM (VALUES
  ('{"n":4e0}'), ('{"n":40E-1}'), ('{"n":4.}'), ('{“n”:4,}'), ('{''n'': 4, ''marks'': None}'));
SELECT json_array_length(nqueens_format('', 'cols', '{"n":1e3}'));

-- No options, the defaults and null all give the plain picture. NULL gives NULL.
SELECT nqueens_format('Q1/2', 'svg', column1) = nqueens_format('Q1/2', 'svg') FROM (VALUES
  ('{}'),
  ('{"n":2,"marks":[],"attacked":false,"labels":"chess","theme":"wood"}'),
  ('{"n":null,"marks":null,"attacked":null,"labels":null,"theme":null}'),
  (json_object('n', 2.0, 'attacked', 0, 'Theme', 'WOOD')),
  (CAST(char(0xfeff, 10) || '{ "n" :' || char(9, 13, 10) || '2 , "marks" : [ ] } ' AS BLOB)));
SELECT quote(nqueens_format('Q', 'svg', NULL));

-- The outline in the path of a class. A square is 40 units wide.
CREATE TABLE wanted(class, board, options);
CREATE VIEW outline AS
WITH picture(svg, start) AS (SELECT nqueens_format(board, 'svg', options), 'class="' || class || '"' FROM wanted),
     element(tail) AS (SELECT substr(svg, instr(svg, start)) FROM picture),
     path(tail) AS (SELECT substr(tail, instr(tail, ' d="') + 4) FROM element)
SELECT substr(tail, 1, instr(tail, '"') - 1) FROM path;

-- A mark lies 2 units within a square, a row, a column or the board.
INSERT INTO wanted VALUES
  ('marks', '3/3/3', '{"marks":[[0,0],[1,2]]}'),
  ('marks', '3/3/3', '{"marks":[[1,null]]}'),
  ('marks', '3/3/3', '{"marks":[[null,1]]}'),
  ('marks', '3/3/3', json_object('marks', json_array(json_array(NULL, NULL))));
SELECT * FROM outline;
DELETE FROM wanted;

-- Shade lies on each run of attacked squares, and under a queen only if another attacks her.
INSERT INTO wanted VALUES
  ('attacked', 'Q2/3/3', '{"attacked":true}'),
  ('attacked', 'Q2/3/2Q', json_object('attacked', 1)),
  ('attacked', '3/3/3', '{"attacked":true}');
SELECT * FROM outline;

-- Labels: the first row's and column's, and the size of the picture.
SELECT column1, svg LIKE '%>3</text>%>a</text>%', svg LIKE '%>0</text>%>0</text>%', svg LIKE '%<text%',
       substr(svg, instr(svg, 'viewBox'), 25)
FROM (SELECT column1, nqueens_format('3/3/3', 'svg', json_object('labels', column1)) AS svg
      FROM (VALUES ('chess'), ('index'), ('none')));
SELECT nqueens_format('', 'svg', '{"n":26,"labels":"chess"}') LIKE '%>z</text>%';
SELECT nqueens_format('', 'svg', '{"n":27,"labels":"chess"}');

-- With every part drawn: print has only black, white and grey, and no picture has an id or a link.
SELECT column1, replace(replace(replace(svg, '#000"', ''), '#fff"', ''), '#ddd"', '') NOT LIKE '%#%',
       svg NOT LIKE '%id=%' AND svg NOT LIKE '%href%' AND svg NOT LIKE '%url(%'
FROM (SELECT column1, nqueens_format('Q2x/1Q2/3Q/4', 'svg',
               json_object('theme', column1, 'attacked', 1, 'marks', json('[[3,0]]'))) AS svg
      FROM (VALUES ('wood'), ('print')));

-- Options that do not fit the style or the board.
SELECT nqueens_format('Q', 'grid', '{"theme":"print"}');
SELECT nqueens_format('2/2', 'svg', '{"marks":[[2,0]]}');
SELECT nqueens_format('2/2', 'svg', '{"marks":[[0,0],[1,2]]}');
SELECT nqueens_format('', 'svg', '{"n":1001}');

-- Unknown keys and wrong values.
SELECT nqueens_format('Q', 'svg', '{"colour":"red"}');
SELECT nqueens_format('Q', 'svg', '{"name":1}');
SELECT nqueens_format('Q', 'svg', '{"n":1,"n":1}');
SELECT nqueens_format('Q', 'svg', '{"n":0}');
SELECT nqueens_format('Q', 'svg', '{"n":1.5}');
SELECT nqueens_format('Q', 'svg', '{"n":99999999999999999999999999999999}');
SELECT nqueens_format('Q', 'svg', '{"attacked":2}');
SELECT nqueens_format('Q', 'svg', '{"labels":false}');
SELECT nqueens_format('Q', 'svg', '{"theme":"<script>"}');
SELECT nqueens_format('Q', 'svg', '{"marks":"a1"}');
SELECT nqueens_format('Q', 'svg', json_object('marks', '[[0,0]]'));
SELECT nqueens_format('Q', 'svg', '{"marks":[0,0]}');
SELECT nqueens_format('Q', 'svg', '{"marks":[[0]]}');
SELECT nqueens_format('Q', 'svg', '{"marks":[[-1,0]]}');
SELECT nqueens_format('Q', 'svg', '{"marks":[[0,"a"]]}');
SELECT nqueens_format('Q', 'svg', '{"marks":[[0,0,0]]}');
SELECT nqueens_format('Q', 'svg', '{"marks":[[0,0][0,0]]}');

-- What is no JSON object. The blobs are jsonb() of '{"n":1}', '{"marks":[]}' and '{}'.
SELECT nqueens_format('Q', 'svg', 8);
SELECT nqueens_format('Q', 'svg', '');
SELECT nqueens_format('Q', 'svg', x'');
SELECT nqueens_format('Q', 'svg', x'4c176e1331');
SELECT nqueens_format('Q', 'svg', x'7c576d61726b730b');
SELECT nqueens_format('Q', 'svg', x'0c');
SELECT nqueens_format('Q', 'svg', '{n:1}');
SELECT nqueens_format('Q', 'svg', '{"n" 1}');
SELECT nqueens_format('Q', 'svg', '{"n":1');
SELECT nqueens_format('Q', 'svg', '{} {}');
SELECT nqueens_format('Q', 'svg', zeroblob(100000001));
