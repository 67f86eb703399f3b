#include "core/textbook/state.h"

int nq_first_open_row(const nq_steps *steps) {
  int row = 0;
  while (row < steps->n && steps->cols[row] != NQ_OPEN_ROW) row++;
  return row;
}

int nq_first_empty_row(const nq_steps *steps) {
  int row = 0;
  while (row < steps->n && steps->left.allowed[row]) row++;
  return row;
}

nq_step nq_place_step(nq_steps *steps) {
  nq_square queen = steps->next;
  assert(steps->cols[queen.row] == NQ_OPEN_ROW);
  nq_choice *choice = &steps->path[steps->depth++];
  choice->row = queen.row;
  choice->step = steps->count;
  steps->cols[queen.row] = queen.col;
  nq_mark_lines(steps, queen, true);
  return (nq_step){NQ_PLACE, queen.row, queen.col, NQ_NO_REASON};
}

nq_step nq_remove_queen(nq_steps *steps) {
  steps->is_over = steps->depth == 0;
  if (steps->is_over) return steps->step;
  nq_square queen = nq_queen_in(steps, steps->path[--steps->depth].row);
  steps->cols[queen.row] = NQ_OPEN_ROW;
  nq_mark_lines(steps, queen, false);
  steps->next = (nq_square){queen.row, queen.col + 1};
  return (nq_step){NQ_REMOVE, queen.row, queen.col, NQ_NO_REASON};
}
