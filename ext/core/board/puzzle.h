// A board of any size as people write it: lists of queens and of blocked squares. And a square of
// such a board: its place in reading order, the lines through it, and its name.
#ifndef NQ_PUZZLE_H
#define NQ_PUZZLE_H

#include "core/base/array.h"

enum { NQ_MAX_HUGE_N = 10000000 };

typedef struct nq_square {
  int32_t row, col;
} nq_square;

typedef NQ_ARRAY(nq_square) nq_squares;

// Every square is on the board. The lists are in any order, and queens may attack each other.
typedef struct nq_puzzle {
  int n;
  nq_squares queens, blocked;
} nq_puzzle;

nq_status nq_squares_add(nq_host *host, nq_squares *squares, int row, int col);
void nq_puzzle_free(nq_host *host, nq_puzzle *puzzle);

// How many of the first squares stand in rows 0, 1, 2 and so on.
int nq_rows_in_turn(const nq_squares *squares);

// For a list in reading order.
static inline bool nq_is_one_in_each_row(const nq_squares *squares, int n) {
  return squares->count == (size_t)n && nq_rows_in_turn(squares) == n;
}

enum { NQ_MAX_ALGEBRAIC_N = 26 };

// Negative if the first comes earlier, and 0 for the same square.
static inline int nq_compare_squares(nq_square first, nq_square second) {
  return first.row != second.row ? first.row - second.row : first.col - second.col;
}

enum { NQ_DIRECTIONS = 4 }; // along a row, a column, a diagonal and an antidiagonal

static inline size_t nq_line_count(int n) { return 6 * (size_t)n; }

// Each line of the board has its own number, below nq_line_count.
static inline size_t nq_line_through(int n, nq_square square, int direction) {
  int lines[] = {square.row, n + square.col, 3 * n + square.row - square.col,
                 4 * n + square.row + square.col};
  return (size_t)lines[direction];
}

typedef struct nq_square_name {
  char text[48];
} nq_square_name;

// "row 0, column 1 (b8)"; larger boards have no algebraic names.
nq_square_name nq_name_square(int n, nq_square square);

#endif
