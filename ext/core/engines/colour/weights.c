#include "core/engines/colour/weights.h"

static uint8_t weigh(uint64_t first, uint64_t second) {
  return first > second ? 2 : first == second;
}

static uint64_t reverse(const nq_layout *layout, int parity, uint64_t set) {
  return nq_mirrored(set, layout->rows[parity].count);
}

static uint64_t complement(const nq_layout *layout, uint64_t set) {
  return set ^ nq_first_bits(layout->rows[1].count);
}

static uint64_t rank_of(const nq_layout *layout, int parity, uint64_t set) {
  if (parity == 0) set = reverse(layout, parity, set);
  uint64_t twin = layout->board.n % 2 ? reverse(layout, parity, set) : complement(layout, set);
  return set > twin ? set : twin;
}

static uint32_t weigh_reversed_rows(const nq_layout *layout, const nq_unit *unit) {
  const uint64_t *rows = unit->rows;
  if (layout->board.n % 2)
    return weigh(rows[NQ_Y], reverse(layout, unit->balance->row_parity[NQ_Y], rows[NQ_Y]));
  return weigh(rank_of(layout, 1, rows[NQ_Y]), rank_of(layout, 0, rows[NQ_X]));
}

// The layout has left out the balances in which the light squares hold more queens.
static uint32_t weigh_swapped_colours(const nq_layout *layout, const nq_unit *unit) {
  const nq_balance *balance = unit->balance;
  if (balance->queens[NQ_MAJOR][NQ_Y] > balance->queens[NQ_MINOR][NQ_Y]) return 2;
  return weigh(unit->rows[NQ_Y], complement(layout, unit->rows[NQ_Y]));
}

uint32_t nq_weigh_rows(const nq_layout *layout, const nq_unit *unit) {
  uint32_t weight = layout->uses_reversed_rows ? weigh_reversed_rows(layout, unit) : 1;
  bool swaps_colours = layout->uses_mirror && layout->board.n % 2 == 0;
  return swaps_colours ? weight * weigh_swapped_colours(layout, unit) : weight;
}

nq_col_weight nq_weigh_cols(const nq_layout *layout, const nq_unit *unit, int side, uint64_t cols) {
  nq_col_weight weight = {1, 1};
  int is_odd = layout->board.n % 2, parity = unit->balance->col_parity[side];
  int y_parity = unit->balance->row_parity[NQ_Y];
  if (layout->uses_transposition)
    weight.transposition =
        is_odd && parity != y_parity
            ? 2 // the other columns decide
            : weigh(rank_of(layout, y_parity, unit->rows[NQ_Y]), rank_of(layout, parity, cols));
  if (layout->uses_mirror && is_odd && side == NQ_X)
    weight.mirror = weigh(cols, nq_mirrored(cols, layout->cols[parity].count));
  return weight;
}
