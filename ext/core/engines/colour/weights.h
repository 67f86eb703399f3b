// How often a cell counts, on a board that has symmetries.
//
// A symmetry carries the solutions of one cell onto those of another. So if it swaps two numbers
// that the cells have, it is enough to count a cell twice where the first number is the greater,
// once where they tie, and never where it is the less. Three such rules save seven eighths of the
// work. Their weights multiply, as each rule's symmetry leaves the numbers of those above it alone.
//
// Odd n: every symmetry keeps the colours, and the odd lines odd. A set of lines ranks as the
// greater of its mask and its reverse.
//
//   symmetry        the first number           the second
//   transposition   the rank of the ys' rows   the rank of the columns of that parity
//   flip            the ys' rows               their reverse
//   mirror          the xs' columns            their reverse
//
// Even n: the ys are on the odd rows. Reversing swaps the even lines with the odd ones, so sets of
// even lines are read in reverse. The mirror swaps the colours. A set ranks as the greater of its
// mask and its complement, which is the same for both colours.
//
//   transposition   the higher rank of the two sets of rows   that of the two sets of columns
//   half turn       the rank of the odd rows                  the rank of the even rows
//   mirror          the dark queens, then their odd rows      the light queens, then theirs
//
// Either way the ys' rows end up ranking highest, so they alone decide which columns are needed.
// A puzzle uses the rules of the symmetries that it has, but the first only if it has all eight.
#ifndef NQ_WEIGHTS_H
#define NQ_WEIGHTS_H

#include "core/engines/colour/layout.h"

// What a set of columns adds to the weight of its cells. Transposition compares the higher of the
// two sets' ranks, so of their two weights the lesser holds.
typedef struct nq_col_weight {
  uint8_t transposition, mirror;
} nq_col_weight;

enum { NQ_GREATEST_COL_WEIGHT = 4 };

// A cell's weight is the product of these two.
uint32_t nq_weigh_rows(const nq_layout *layout, const nq_unit *unit);
static inline uint32_t nq_weigh_both_cols(nq_col_weight x, nq_col_weight y) {
  return (uint32_t)nq_min(x.transposition, y.transposition) * x.mirror * y.mirror;
}

nq_col_weight nq_weigh_cols(const nq_layout *layout, const nq_unit *unit, int side, uint64_t cols);

#endif
