-- What takes too many draws for an emulator, which is slow with reals. draws.sql has the rest.
-- Only the logarithm fits.
SELECT solutions IS NULL, round(log10_solutions) FROM nqueens_estimate(215, '', 0.5);
-- A row depends on its id alone, however it is asked for.
CREATE TABLE drawn AS SELECT * FROM nqueens_sample(20, 200, 5);
SELECT count(DISTINCT cols), sum(nqueens_valid(cols)), min(sample_id), max(sample_id) FROM drawn;
SELECT count(*) FROM (SELECT * FROM nqueens_sample(20, 30, 5) INTERSECT SELECT * FROM drawn);
SELECT count(*) FROM drawn CROSS JOIN nqueens_sample(20, 1000000000000, 5) USING (sample_id, cols);
CREATE TABLE backwards AS SELECT * FROM nqueens_sample(20, 200, 5) ORDER BY sample_id DESC;
SELECT count(*), sum(backwards.rowid = 201 - sample_id) FROM backwards JOIN drawn USING (sample_id, cols);
SELECT count(*) FROM nqueens_sample(20, 200, 6) JOIN drawn USING (cols);
SELECT sample_id, nqueens_valid(cols) FROM nqueens_sample(20, 1000000000000000000) ORDER BY 1 DESC LIMIT 2;
