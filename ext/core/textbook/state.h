// What a textbook method remembers between two steps, and the words in which it reports one.
//
// A solution has one queen in each row, so a board is a list: cols[row] is that queen's column.
// Two queens attack when they share a column, a diagonal or an antidiagonal:
//
//   column      row - column     row + column
//   0 1 2 3      0 -1 -2 -3        0 1 2 3
//   0 1 2 3      1  0 -1 -2        1 2 3 4
//   0 1 2 3      2  1  0 -1        2 3 4 5
//   0 1 2 3      3  2  1  0        3 4 5 6
#ifndef NQ_STATE_H
#define NQ_STATE_H

#include "core/base/text.h"
#include "core/board/board.h"
#include "core/board/puzzle.h"

typedef enum nq_method {
  NQ_PERMUTATIONS,
  NQ_SCAN,
  NQ_SETS,
  NQ_MIRROR,
  NQ_FORWARD,
  NQ_MRV,
  NQ_MIN_CONFLICTS,
} nq_method;

typedef enum nq_action {
  NQ_PLACE,
  NQ_REJECT,
  NQ_REMOVE,
  NQ_SOLUTION,
  NQ_MIRROR_IMAGE,
  NQ_MOVE,
  NQ_GIVE_UP,
} nq_action;

typedef enum nq_reason {
  NQ_NO_REASON,
  NQ_ON_COLUMN,       // these three are also the directions of nq_line_through
  NQ_ON_DIAGONAL,     // same row - column
  NQ_ON_ANTIDIAGONAL, // same row + column
  NQ_ON_BLOCKED,
  NQ_EMPTY_ROW,
} nq_reason;

enum { NQ_NOWHERE = -1 };

typedef struct nq_step {
  nq_action action;
  int row, col; // NQ_NOWHERE: both for the whole board, and `col` alone for a row
  nq_reason reason;
} nq_step;

// A queen that the search has placed, and will remove again.
typedef struct nq_choice {
  int row;
  int64_t step;         // the number of the step that placed her
  nq_board left_before; // what forward checking goes back to
} nq_choice;

typedef struct nq_steps {
  int n;
  nq_method method;
  uint64_t given_rows; // the rows of the puzzle's queens

  int64_t count;          // of the steps taken
  nq_step step;           // the latest. Before the first, the NQ_PLACE of the given queens
  int checks;             // the tests that it made
  int32_t cols[NQ_MAX_N]; // the board after it: each row's column, or NQ_OPEN_ROW
  nq_board left;          // the squares that are neither blocked nor struck
  bool is_over;

  // The textbook's recursion keeps its place on the call stack. With a stack of its own, a search
  // can pause after any step.
  nq_square next; // the square to try. Its row is n if the board is full
  int depth;
  nq_choice path[NQ_MAX_N];

  bool is_taken[6 * NQ_MAX_N]; // for each line of nq_line_through, whether it holds a queen
  uint64_t random;
  int moves;
} nq_steps;

static inline nq_step nq_board_step(nq_action action) {
  return (nq_step){action, NQ_NOWHERE, NQ_NOWHERE, NQ_NO_REASON};
}

static inline nq_square nq_queen_in(const nq_steps *steps, int row) {
  return (nq_square){row, steps->cols[row]};
}

static inline bool nq_is_given(const nq_steps *steps, int row) {
  return steps->given_rows & nq_bit(row);
}

static inline bool nq_is_left(const nq_steps *steps, nq_square square) {
  return steps->left.allowed[square.row] & nq_bit(square.col);
}

// The line that joins two squares of different rows, or NQ_NO_REASON.
static inline nq_reason nq_attack_between(nq_square a, nq_square b) {
  if (a.col == b.col) return NQ_ON_COLUMN;
  if (a.row - a.col == b.row - b.col) return NQ_ON_DIAGONAL;
  if (a.row + a.col == b.row + b.col) return NQ_ON_ANTIDIAGONAL;
  return NQ_NO_REASON;
}

// The three sets: whether a queen stands on the square's column, diagonal or antidiagonal.
static inline bool nq_is_taken(const nq_steps *steps, nq_square square, nq_reason line) {
  return steps->is_taken[nq_line_through(steps->n, square, (int)line)];
}

static inline void nq_mark_lines(nq_steps *steps, nq_square queen, bool is_taken) {
  int n = steps->n;
  for (int line = NQ_ON_COLUMN; line <= NQ_ON_ANTIDIAGONAL; line++)
    steps->is_taken[nq_line_through(n, queen, line)] = is_taken;
}

// The topmost row without a queen, or n.
int nq_first_open_row(const nq_steps *steps);

// The topmost row that has no square left, or n.
int nq_first_empty_row(const nq_steps *steps);

// Puts a queen on `next`, and on the stack.
nq_step nq_place_step(nq_steps *steps);

// Takes the last queen back, to carry on to the right of where she stood. If there is none to take
// back, the search is over and the step means nothing.
nq_step nq_remove_queen(nq_steps *steps);

// The methods, in the order in which to read them. Each takes step number `count` and returns it,
// or sets `is_over`.

nq_step nq_permutations_step(nq_steps *steps);
nq_step nq_backtrack_step(nq_steps *steps); // scan, sets and mirror
nq_step nq_forward_step(nq_steps *steps);   // forward and mrv
nq_step nq_min_conflicts_step(nq_steps *steps);

#endif
