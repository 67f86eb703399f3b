-- Where do the queens stand most often? For each square of the 16 x 16 board, this gives the
-- solutions with a queen there, in thousands. Every row adds up to all 14,772,512 of them.
SELECT group_concat(printf('%4d', solutions / 1000), ' ') AS thousands
FROM nqueens_squares(16)
GROUP BY row_index;
