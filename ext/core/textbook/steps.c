#include "core/textbook/steps.h"

#include <string.h>

#include "core/textbook/state.h"

static nq_board board_without(int n, const nq_squares *squares) {
  nq_board board;
  nq_board_init(&board, n);
  for (size_t i = 0; i < squares->count; i++)
    board.allowed[squares->at[i].row] &= ~nq_bit(squares->at[i].col);
  return board;
}

static bool equals_its_image(int n, const nq_squares *squares) {
  nq_board others = board_without(n, squares);
  return nq_board_has_mirror(&others);
}

// Returns false if she may not stand there.
static bool give_queen(nq_steps *steps, nq_square queen) {
  if (nq_is_given(steps, queen.row) || !nq_is_left(steps, queen)) return false;
  for (nq_reason line = NQ_ON_COLUMN; line <= NQ_ON_ANTIDIAGONAL; line++)
    if (nq_is_taken(steps, queen, line)) return false;
  steps->given_rows |= nq_bit(queen.row);
  steps->cols[queen.row] = queen.col;
  nq_mark_lines(steps, queen, true);
  return true;
}

nq_status nq_steps_start(nq_host *host, nq_steps *steps, nq_method method, const nq_puzzle *puzzle,
                         uint64_t seed) {
  int n = puzzle->n;
  assert(n >= 1 && n <= NQ_MAX_N && nq_line_count(n) <= sizeof steps->is_taken);
  if (method == NQ_MIRROR &&
      !(equals_its_image(n, &puzzle->queens) && equals_its_image(n, &puzzle->blocked)))
    return NQ_FAIL(host, "mirror needs a puzzle that equals its image, left to right; use sets");
  memset(steps, 0, sizeof *steps);
  steps->n = n;
  steps->method = method;
  steps->random = seed;
  steps->step = nq_board_step(NQ_PLACE);
  steps->left = board_without(n, &puzzle->blocked);
  for (int row = 0; row < n; row++) steps->cols[row] = NQ_OPEN_ROW;
  for (size_t i = 0; i < puzzle->queens.count && !steps->is_over; i++)
    steps->is_over = !give_queen(steps, puzzle->queens.at[i]);
  return NQ_OK;
}

static nq_step take_step(nq_steps *steps) {
  switch (steps->method) {
  case NQ_PERMUTATIONS: return nq_permutations_step(steps);
  case NQ_SCAN:
  case NQ_SETS:
  case NQ_MIRROR: return nq_backtrack_step(steps);
  case NQ_FORWARD:
  case NQ_MRV: return nq_forward_step(steps);
  default: return nq_min_conflicts_step(steps);
  }
}

bool nq_steps_next(nq_steps *steps) {
  if (steps->is_over) return false;
  steps->count++;
  steps->checks = 0;
  steps->step = take_step(steps);
  return !steps->is_over;
}

int64_t nq_steps_parent(const nq_steps *steps) {
  int depth = steps->depth - (steps->step.action == NQ_PLACE); // no queen is her own parent
  return depth > 0 ? steps->path[depth - 1].step : 0;
}

void nq_steps_write_board(nq_text *text, const nq_steps *steps) {
  char cells[NQ_MAX_N + 1] = "";
  for (int row = 0; row < steps->n; row++) {
    for (int col = 0; col < steps->n; col++)
      cells[col] = nq_is_left(steps, (nq_square){row, col}) ? '.' : 'x';
    if (steps->cols[row] != NQ_OPEN_ROW) cells[steps->cols[row]] = 'Q';
    nq_text_add(text, row ? "\",\"" : "[\"");
    nq_text_add(text, cells);
  }
  nq_text_add(text, "\"]");
}
