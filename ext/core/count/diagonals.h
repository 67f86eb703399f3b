// Gives a bit to each diagonal on which two bands could clash, so a placement is a single mask.
//
// The low bits go to the diagonals that both halves reach, the busiest highest, because the join
// splits on the highest first. Above them, and out of the tables' sight, come
// those that only the two bands of one half share.
#ifndef NQ_DIAGONALS_H
#define NQ_DIAGONALS_H

#include "core/count/plan.h"
#include "core/kernel.h"

typedef struct nq_diagonals {
  int n, crossing; // the bits that both halves share
  uint64_t bit[4 * NQ_KERNEL_MAX_N];
} nq_diagonals;

// Returns false if 63 bits are too few. Fewer allowed squares never need more bits.
bool nq_number_diagonals(nq_diagonals *diagonals, const nq_board *board, const nq_join_plan *plan);

static inline int nq_falling_diagonal(int n, int row, int col) { return col - row + n - 1; }
static inline int nq_rising_diagonal(int n, int row, int col) { return col + row + 2 * n; }

static inline uint64_t nq_square_mask(const nq_diagonals *diagonals, int row, int col) {
  return diagonals->bit[nq_falling_diagonal(diagonals->n, row, col)] |
         diagonals->bit[nq_rising_diagonal(diagonals->n, row, col)];
}

#endif
