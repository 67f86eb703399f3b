#include "core/position.h"

#include <string.h>

// The open rows that have this column free.
static uint64_t rows_with_col(const nq_position *position, int col) {
  uint64_t found = 0;
  for (uint64_t rows = position->open_rows; rows; rows = nq_without_lowest(rows))
    found |= (position->free[nq_lowest(rows)] >> col & 1) << nq_lowest(rows);
  return found;
}

static void put_queen(nq_position *position, int row, int col) {
  uint64_t queen = position->free[row] = nq_bit(col);
  position->open_rows &= ~nq_bit(row);
  position->open_cols &= ~queen;
  for (uint64_t rows = position->open_rows; rows; rows = nq_without_lowest(rows)) {
    int other = nq_lowest(rows), distance = other < row ? row - other : other - row;
    position->free[other] &= ~(queen | queen << distance | queen >> distance);
  }
}

static bool place_forced_queens(nq_position *position) {
  for (;;) {
    uint64_t once = 0, twice = 0, lone_rows = 0;
    for (uint64_t rows = position->open_rows; rows; rows = nq_without_lowest(rows)) {
      uint64_t squares = position->free[nq_lowest(rows)];
      if (!squares) return false;
      lone_rows |= nq_without_lowest(squares) ? 0 : nq_lowest_bit(rows);
      twice |= once & squares;
      once |= squares;
    }
    if (once != position->open_cols) return false;
    if (lone_rows) {
      int row = nq_lowest(lone_rows);
      put_queen(position, row, nq_lowest(position->free[row]));
    } else if (once != twice) {
      int col = nq_lowest(once & ~twice);
      put_queen(position, nq_lowest(rows_with_col(position, col)), col);
    } else {
      return true;
    }
  }
}

bool nq_position_start(nq_position *position, const nq_board *board) {
  position->open_rows = position->open_cols = nq_first_bits(board->n);
  memcpy(position->free, board->allowed, sizeof position->free);
  return place_forced_queens(position);
}

bool nq_position_place(nq_position *position, nq_square square) {
  put_queen(position, square.row, square.col);
  return place_forced_queens(position);
}

// Takes the lowest square from every line, again and again, until one line runs out.
nq_line nq_position_tightest(const nq_position *position) {
  uint64_t left[NQ_MAX_N], seen[NQ_MAX_N];
  int rows[NQ_MAX_N], count = 0;
  for (uint64_t open = position->open_rows; open; open = nq_without_lowest(open)) {
    rows[count] = nq_lowest(open);
    left[count] = seen[count] = position->free[nq_lowest(open)];
    count++;
  }
  for (;;) {
    uint64_t once = 0, twice = 0;
    for (int i = 0; i < count; i++) {
      left[i] = nq_without_lowest(left[i]);
      if (!left[i]) return (nq_line){false, rows[i], position->free[rows[i]]};
      uint64_t squares = seen[i];
      seen[i] &= once;
      twice |= seen[i];
      once |= squares;
    }
    if (twice == position->open_cols) continue;
    int col = nq_lowest(position->open_cols & ~twice);
    return (nq_line){true, col, rows_with_col(position, col)};
  }
}
