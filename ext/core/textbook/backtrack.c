// Backtracking: test while generating.
//
// Fill the rows from the top. An attacked square is rejected at once, and with it every board that
// would begin that way. The three methods differ in how they test a square, and in which they try.
#include "core/textbook/state.h"

// scan: compare with each queen on the board, until one attacks.
static nq_reason scan_queens(nq_steps *steps, nq_square square) {
  for (int row = 0; row < steps->n; row++) {
    if (steps->cols[row] == NQ_OPEN_ROW) continue;
    steps->checks++;
    nq_reason attack = nq_attack_between(nq_queen_in(steps, row), square);
    if (attack != NQ_NO_REASON) return attack;
  }
  return NQ_NO_REASON;
}

// sets: three look-ups at most, however many queens there are.
static nq_reason look_up_sets(nq_steps *steps, nq_square square) {
  for (nq_reason line = NQ_ON_COLUMN; line <= NQ_ON_ANTIDIAGONAL; line++) {
    steps->checks++;
    if (nq_is_taken(steps, square, line)) return line;
  }
  return NQ_NO_REASON;
}

// mirror: of a solution and its image, just one has its first queen on the left. If she stands in
// the middle, the second queen decides.
static int columns_to_try(const nq_steps *steps) {
  int n = steps->n;
  if (steps->method != NQ_MIRROR) return n;
  if (steps->depth == 0) return (n + 1) / 2;
  bool first_is_in_middle = 2 * steps->cols[steps->path[0].row] == n - 1;
  return steps->depth == 1 && first_is_in_middle ? n / 2 : n;
}

static void mirror_board(nq_steps *steps) {
  for (int row = 0; row < steps->n; row++) steps->cols[row] = steps->n - 1 - steps->cols[row];
}

static nq_reason test_square(nq_steps *steps, nq_square square) {
  if (!nq_is_left(steps, square)) return NQ_ON_BLOCKED;
  return steps->method == NQ_SCAN ? scan_queens(steps, square) : look_up_sets(steps, square);
}

static nq_step try_square(nq_steps *steps) {
  nq_square square = steps->next;
  nq_reason reason = test_square(steps, square);
  if (reason == NQ_NO_REASON) return nq_place_step(steps);
  steps->next.col++;
  return (nq_step){NQ_REJECT, square.row, square.col, reason};
}

// The last queen is followed by the solution, then perhaps by its image, then by her removal.
static nq_step step_on_full_board(nq_steps *steps) {
  nq_action latest = steps->step.action;
  if (latest == NQ_PLACE) return nq_board_step(NQ_SOLUTION);
  if (steps->method == NQ_MIRROR && steps->n > 1) {
    mirror_board(steps); // the second time, this turns the image back
    if (latest == NQ_SOLUTION) return nq_board_step(NQ_MIRROR_IMAGE);
  }
  return nq_remove_queen(steps);
}

nq_step nq_backtrack_step(nq_steps *steps) {
  if (steps->step.action == NQ_PLACE) steps->next = (nq_square){nq_first_open_row(steps), 0};
  if (steps->next.row == steps->n) return step_on_full_board(steps);
  if (steps->next.col < columns_to_try(steps)) return try_square(steps);
  return nq_remove_queen(steps);
}
