// A wall is a run of closed diagonals of one direction. Fractions of queens may fit on a board
// only because they can share themselves out between its two sides. Whole queens cannot.
//
// With the main diagonal of n = 5 closed, the prices put 2.5 queens on each side and prove nothing.
// But a solution has at most 2 queens above it, or else at most 2 below. In either case that limit
// is one more line with a price, which every square on its side pays. For the first case:
//
//   x 8 7 7 7    7      These are the squares' costs if the columns have the prices 4 2 1 0 0, the
//   7 x 8 7 7    7      two diagonals under the wall 3 and 2, the three longest rising ones 1 each,
//   6 6 x 7 6    6      and the upper side 6. A solution pays the last at most twice, so it costs
//   5 5 5 x 6    5      at most 7 + 5 + 3 + 2 × 6 = 27. But the rows' cheapest squares cost 28.
//   5 3 3 3 x    3      The second case is the same, transposed. So there is no solution.
#include "core/solve/prices.h"

#include <string.h>

// The diagonals from `first` up to `end` have one direction. The wall lies before diagonal `after`.
typedef struct wall {
  uint32_t first, after, end;
  uint32_t demand; // of the diagonals before it
  uint64_t promise;
} wall;

// A wall promises more the wider it is, and the further its sides are from whole queens.
static void find_wall(const nq_residual *residual, const nq_priced_line *lines, wall each,
                      wall *best) {
  for (each.after = each.first + 1; each.after < each.end; each.after++) {
    each.demand += lines[each.after - 1].demand;
    uint32_t width = residual->board_lines[each.after] - residual->board_lines[each.after - 1] - 1;
    uint32_t fraction = each.demand % NQ_WHOLE_QUEEN;
    each.promise = width * nq_min(fraction, NQ_WHOLE_QUEEN - fraction);
    if (each.promise > best->promise) *best = each;
  }
}

static void limit_side(nq_prices *prices, uint32_t first, uint32_t end, uint32_t limit) {
  for (uint32_t line = first; line < end; line++) prices->lines[line].is_limited = true;
  prices->limit = (int32_t)limit;
}

bool nq_split_at_wall(const nq_residual *residual, nq_prices cases[2]) {
  nq_priced_line *lines = cases[0].lines, *other_lines = cases[1].lines;
  wall best = {0};
  find_wall(residual, lines, (wall){.first = 2 * residual->open, .end = residual->first_rising},
            &best);
  find_wall(residual, lines, (wall){.first = residual->first_rising, .end = residual->line_count},
            &best);
  if (best.promise == 0) return false;
  cases[1] = cases[0];
  cases[1].lines = memcpy(other_lines, lines, residual->line_count * sizeof *lines);
  uint32_t before = best.demand / NQ_WHOLE_QUEEN;
  assert(before < residual->open);
  bool rounds_up = best.demand % NQ_WHOLE_QUEEN > NQ_WHOLE_QUEEN / 2;
  limit_side(&cases[rounds_up], best.first, best.after, before);
  limit_side(&cases[!rounds_up], best.after, best.end, residual->open - (before + 1));
  return true;
}
