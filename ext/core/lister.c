#include "core/lister.h"

#include <string.h>

#include "core/random.h"
#include "core/tightest.h"

enum {
  KERNEL_ALWAYS_ROWS = 11, // even the empty board this size takes under a millisecond
  TOP_DOWN_PROBES = 256,
};

// Knuth's estimate of the nodes in the top-to-bottom tree: along a random path, each row's width
// is the product of the choices above it.
static double top_down_nodes(const nq_board *board) {
  uint64_t seed = 0;
  double nodes = 0;
  for (int probe = 0; probe < TOP_DOWN_PROBES; probe++) {
    uint64_t taken = 0, rightward = 0, leftward = 0;
    double width = 1;
    for (int row = 0; row < board->n; row++) {
      uint64_t open = board->allowed[row] & ~(taken | rightward | leftward);
      if (!open) break;
      nodes += width *= nq_size(open);
      uint64_t queen = nq_bit(nq_nth(open, nq_random_below(&seed, nq_size(open))));
      taken |= queen;
      rightward = (rightward | queen) << 1;
      leftward = (leftward | queen) >> 1;
    }
  }
  return nodes / TOP_DOWN_PROBES;
}

bool nq_suits_kernel(const nq_board *board) {
  if (board->n > NQ_KERNEL_MAX_N) return false;
  if (nq_board_is_empty(board) || nq_size(nq_board_open_rows(board)) <= KERNEL_ALWAYS_ROWS)
    return true;
  // The kernel takes about two nanoseconds a node. A tree too large to finish is read from its
  // start, where the kernel may fill the columns that a late row needs and never recover.
  double kernel_work = 2 * top_down_nodes(board);
  return kernel_work < 1e11 &&
         kernel_work < (double)nq_tightest_estimate(board) * NQ_TIGHTEST_NODE_COST;
}

nq_status nq_lister_fill(nq_lister *lister, nq_host *host, const nq_board *board, bool by_kernel) {
  if (lister->scratch_n < board->n) {
    size_t n = (size_t)board->n;
    size_t level_bytes = (n < NQ_KERNEL_MAX_N ? n : NQ_KERNEL_MAX_N) * sizeof(nq_level);
    nq_lister_free(lister, host);
    if (!(lister->scratch = host->allocate(level_bytes + NQ_BATCH_CAPACITY * n))) return NQ_NOMEM;
    lister->scratch_n = board->n;
    lister->batch = (nq_batch){(uint8_t *)lister->scratch + level_bytes, 0, NQ_BATCH_CAPACITY};
  }
  return by_kernel ? host->kernel->list(host, board, lister->scratch, &lister->batch)
                   : nq_tightest_list(host, board, &lister->batch);
}

// A radix sort, one row at a time from the bottom. The last row follows from the others.
void nq_lister_sort(const nq_lister *lister, int n, int depth, uint8_t *sorted) {
  uint16_t orders[2][NQ_BATCH_CAPACITY], *order = orders[0], *next = orders[1];
  size_t count = lister->batch.count, width = (size_t)n;
  for (size_t i = 0; i < count; i++) order[i] = (uint16_t)i;
  for (int row = n - 2; row >= depth; row--) {
    const uint8_t *cols = lister->batch.cols + row;
    uint32_t starts[NQ_MAX_N + 1] = {0};
    for (size_t i = 0; i < count; i++) starts[cols[i * width] + 1]++;
    for (int col = 1; col < n; col++) starts[col] += starts[col - 1];
    for (size_t i = 0; i < count; i++) next[starts[cols[order[i] * width]]++] = order[i];
    uint16_t *done = order;
    order = next;
    next = done;
  }
  for (size_t i = 0; i < count; i++)
    memcpy(sorted + i * width, lister->batch.cols + order[i] * width, width);
}

void nq_lister_free(nq_lister *lister, nq_host *host) {
  host->release(lister->scratch);
  *lister = (nq_lister){0};
}
