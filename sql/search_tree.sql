-- How wide is the backtrack tree for eight queens, and where do its branches end? A node is a safe
-- placement of the first `depth` queens. It is a dead end if it is no solution and the next row has
-- no safe square: then its queen is removed before anything else happens, apart from rejections.
WITH move AS (
  SELECT action, row_index + 1 AS depth, lead(action) OVER (ORDER BY step) AS next_action
  FROM nqueens_steps(8)
  WHERE action != 'reject')
SELECT depth, count(*) AS nodes, sum(next_action = 'remove') AS dead_ends
FROM move
WHERE action = 'place'
GROUP BY depth;
