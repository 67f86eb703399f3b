// Forward checking: look ahead, not back.
//
// A new queen strikes the squares that she attacks from every open row. Whatever is left is safe,
// so no square is ever rejected. And once a row has nothing left the queens can lead to no
// solution, however many rows lie between. Backtracking would fill those rows first:
//
//   Q . . . . .
//   x x Q . . .
//   x x x x Q .
//   x Q x x x x
//   x x x . x x    backtracking goes on here,
//   x x x x x x    but this row is already empty
#include "core/textbook/state.h"

static void strike_attacked_squares(nq_steps *steps, nq_square queen) {
  for (int row = 0; row < steps->n; row++) {
    if (steps->cols[row] != NQ_OPEN_ROW) continue;
    for (int col = 0; col < steps->n; col++) {
      nq_square square = {row, col};
      if (!nq_is_left(steps, square)) continue;
      steps->checks++;
      if (nq_attack_between(queen, square) != NQ_NO_REASON)
        steps->left.allowed[row] &= ~nq_bit(col);
    }
  }
}

static nq_step place_and_strike(nq_steps *steps) {
  steps->path[steps->depth].left_before = steps->left;
  nq_step step = nq_place_step(steps);
  strike_attacked_squares(steps, steps->next);
  return step;
}

static nq_step remove_and_restore(nq_steps *steps) {
  if (steps->depth > 0) steps->left = steps->path[steps->depth - 1].left_before;
  return nq_remove_queen(steps);
}

// mrv, for minimum remaining values: every row must be filled in the end, so take the one with the
// fewest squares left. The tree branches least there, and a row with one square costs no guess.
static int choose_open_row(const nq_steps *steps) {
  int best = nq_first_open_row(steps);
  if (steps->method == NQ_FORWARD) return best;
  const uint64_t *left = steps->left.allowed;
  for (int row = best + 1; row < steps->n; row++)
    if (steps->cols[row] == NQ_OPEN_ROW && nq_size(left[row]) < nq_size(left[best])) best = row;
  return best;
}

static nq_step try_next_square_left(nq_steps *steps) {
  for (; steps->next.col < steps->n; steps->next.col++)
    if (nq_is_left(steps, steps->next)) return place_and_strike(steps);
  return remove_and_restore(steps);
}

// A queen has been placed. That ends in a dead end, in a solution, or in the next row.
static nq_step look_ahead(nq_steps *steps) {
  int empty_row = nq_first_empty_row(steps);
  if (empty_row < steps->n) return (nq_step){NQ_REJECT, empty_row, NQ_NOWHERE, NQ_EMPTY_ROW};
  steps->next = (nq_square){choose_open_row(steps), 0};
  return steps->next.row == steps->n ? nq_board_step(NQ_SOLUTION) : try_next_square_left(steps);
}

nq_step nq_forward_step(nq_steps *steps) {
  if (steps->count == 1)
    for (int row = 0; row < steps->n; row++)
      if (nq_is_given(steps, row)) strike_attacked_squares(steps, nq_queen_in(steps, row));
  switch (steps->step.action) {
  case NQ_PLACE: return look_ahead(steps);
  case NQ_REMOVE: return try_next_square_left(steps);
  default: return remove_and_restore(steps); // after a dead end or a solution
  }
}
