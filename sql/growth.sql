-- How does the number of solutions grow? Simkin (2021) proved that it is about (0.143 n)^n. This
-- gives the logarithms of both, and their ratio, which tends to 1.
-- Not every SQLite has log10(), so the sizes bring their own; log10(0.143) is -0.84466.
WITH sizes(n, log10_n) AS (
  VALUES (10, 1), (20, 1.30103), (50, 1.69897), (100, 2), (200, 2.30103), (500, 2.69897), (1000, 3))
SELECT n, round(log10_solutions, 1) AS log10_solutions, round(relative_error, 2) AS relative_error,
       round(n * (log10_n - 0.84466), 1) AS log10_simkin,
       round(log10_solutions / (n * (log10_n - 0.84466)), 3) AS ratio
FROM sizes, nqueens_estimate(sizes.n, '', 0.1);
