#include "core/engines/top_down.h"

static nq_status count_piece(nq_host *host, nq_level *levels, const nq_board *board, nq_piece piece,
                             uint64_t *count) {
  nq_board narrowed = *board;
  *count = 0;
  for (int row = 0; row < board->n && piece.count > 1; row++) {
    uint64_t squares = narrowed.allowed[row] = nq_deal(&piece, narrowed.allowed[row]);
    if (!squares) return NQ_OK;
    if (piece.count > 1) nq_board_place(&narrowed, row, nq_lowest(squares));
  }
  nq_batch tally = {.capacity = UINT64_MAX};
  if (piece.index == 0 && nq_board_propagate(&narrowed))
    NQ_TRY(host->kernel->list(host, &narrowed, levels, &tally));
  *count = tally.count;
  return NQ_OK;
}

// Of a solution and its mirror image, just one has its first queen that is off the middle on the
// left.
nq_status nq_top_down_count(nq_host *host, nq_level *levels, const nq_board *board, nq_piece piece,
                            uint64_t *count) {
  int n = board->n;
  assert(n <= NQ_KERNEL_MAX_N);
  if (n == 1 || !nq_board_has_mirror(board)) return count_piece(host, levels, board, piece, count);
  nq_board half = *board;
  uint64_t left = nq_first_bits(n / 2), on_left, in_middle = 0;
  half.allowed[0] &= left;
  NQ_TRY(count_piece(host, levels, &half, piece, &on_left));
  if (n % 2) {
    half.allowed[0] = board->allowed[0] & nq_bit(n / 2);
    half.allowed[1] &= left;
    NQ_TRY(count_piece(host, levels, &half, piece, &in_middle));
  }
  *count = 2 * (on_left + in_middle);
  return NQ_OK;
}
