// Give every column and diagonal any price of zero or more, and let a square cost the three that
// it lies on. A solution uses no line twice, so it costs at most the sum of all prices. If the
// cheapest squares of the rows already cost more, there is no solution.
//
// Such prices are sought by supply and demand: lines that several rows want go up, and lines that
// none wants go down. This is the subgradient method on the Lagrangian relaxation.
#include "core/solve/prices.h"

static int falling_line(int row, int col) { return 2 * NQ_MAX_N + row - col; }
static int rising_line(int row, int col) { return 3 * NQ_MAX_N + row + col; }

bool nq_prices_refute(nq_prices *prices, const nq_board *board) {
  int64_t *price = prices->of, overspent = 0;
  int demand[NQ_PRICED_LINES] = {0};
  for (int row = 0; row < board->n; row++) {
    int64_t least = INT64_MAX;
    int cheapest = 0;
    for (uint64_t cols = board->allowed[row]; cols; cols = nq_without_lowest(cols)) {
      int col = nq_lowest(cols);
      int64_t cost = price[col] + price[falling_line(row, col)] + price[rising_line(row, col)];
      cheapest = cost < least ? col : cheapest;
      least = cost < least ? cost : least;
    }
    demand[cheapest]++;
    demand[falling_line(row, cheapest)]++;
    demand[rising_line(row, cheapest)]++;
  }
  for (int line = 0; line < NQ_PRICED_LINES; line++) {
    overspent += price[line] * (demand[line] - 1);
    if (price[line] + demand[line] > 0) price[line] += demand[line] - 1;
  }
  return overspent > 0;
}
