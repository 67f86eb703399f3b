#include "core/board/board.h"

nq_status nq_batch_add(nq_batch *batch, const int32_t *cols, int n) {
  if (batch->count == batch->capacity) return NQ_FULL;
  size_t start = (size_t)batch->count++ * (size_t)n;
  for (int row = 0; row < n && batch->cols; row++)
    batch->cols[start + (size_t)row] = (uint8_t)cols[row];
  return NQ_OK;
}

void nq_board_init(nq_board *board, int n) {
  assert(n >= 0 && n <= NQ_MAX_N);
  board->n = n;
  for (int row = 0; row < NQ_MAX_N; row++) board->allowed[row] = row < n ? nq_first_bits(n) : 0;
}

void nq_board_from_puzzle(nq_board *board, const nq_puzzle *puzzle) {
  nq_board_init(board, puzzle->n);
  for (size_t i = 0; i < puzzle->blocked.count; i++)
    board->allowed[puzzle->blocked.at[i].row] &= ~nq_bit(puzzle->blocked.at[i].col);
  for (size_t i = 0; i < puzzle->queens.count; i++)
    board->allowed[puzzle->queens.at[i].row] &= nq_bit(puzzle->queens.at[i].col);
  nq_board_propagate(board);
}

void nq_board_place(nq_board *board, int row, int col) {
  assert(row >= 0 && row < board->n && col >= 0 && col < board->n);
  uint64_t queen = nq_bit(col);
  for (int other = 0; other < board->n; other++) {
    int distance = other < row ? row - other : other - row;
    board->allowed[other] &= distance ? ~(queen | queen << distance | queen >> distance) : queen;
  }
}

bool nq_board_propagate(nq_board *board) {
  uint64_t unplaced = nq_first_bits(board->n), forced;
  while ((forced = unplaced & ~nq_board_open_rows(board))) {
    unplaced &= ~forced;
    for (; forced; forced = nq_without_lowest(forced)) {
      int row = nq_lowest(forced);
      if (!board->allowed[row]) return false;
      nq_board_place(board, row, nq_lowest(board->allowed[row]));
    }
  }
  return true;
}

void nq_board_mirror(nq_board *board) {
  for (int row = 0; row < board->n; row++)
    board->allowed[row] = nq_mirrored(board->allowed[row], board->n);
}

uint64_t nq_board_open_rows(const nq_board *board) {
  uint64_t open = 0;
  for (int row = 0; row < board->n; row++)
    if (nq_without_lowest(board->allowed[row])) open |= nq_bit(row);
  return open;
}

bool nq_board_is_solved_by(const nq_board *board, const uint8_t *cols) {
  uint64_t taken = 0, rightward = 0, leftward = 0;
  for (int row = 0; row < board->n; row++) {
    uint64_t queen = cols[row] < board->n ? nq_bit(cols[row]) : 0;
    if (!(queen & board->allowed[row] & ~(taken | rightward | leftward))) return false;
    taken |= queen;
    rightward = (rightward | queen) << 1;
    leftward = (leftward | queen) >> 1;
  }
  return true;
}

bool nq_board_is_empty(const nq_board *board) {
  for (int row = 0; row < board->n; row++)
    if (board->allowed[row] != nq_first_bits(board->n)) return false;
  return true;
}

bool nq_board_has_mirror(const nq_board *board) {
  for (int row = 0; row < board->n; row++)
    if (board->allowed[row] != nq_mirrored(board->allowed[row], board->n)) return false;
  return true;
}
