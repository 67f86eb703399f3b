// So far only compact JSON rows, JSON columns and algebraic squares, and only with n.
#include "core/notation/read.h"

static nq_status read_squares(nq_host *host, const char *at, const char *end, nq_puzzle *puzzle) {
  int n = puzzle->n, row = 0, col = 0;
  bool is_json = at < end && *at == '[';
  while (at < end) {
    char first = *at++;
    bool is_file = !is_json && first >= 'a' && first <= 'z', is_col = first >= '0' && first <= '9';
    int number = is_col ? first - '0' : 0;
    while (at < end && *at >= '0' && *at <= '9' && number < n) number = 10 * number + *at++ - '0';
    if (is_file) row = n - number, col = first - 'a';
    if (is_col) col = number;
    if (is_file || is_col || first == 'Q' || first == 'x') {
      if (row < 0 || row >= n || col >= n) return NQ_FAIL(host, "a square is off the board");
      nq_squares *list = is_json && first == 'x' ? &puzzle->blocked : &puzzle->queens;
      NQ_TRY(nq_squares_add(host, list, row, col++));
    }
    if (first == '.') col++;
    if (first == ',') row++, col = 0;
  }
  return NQ_OK;
}

nq_status nq_read_board(nq_host *host, const char *bytes, size_t length, int n, nq_puzzle *puzzle) {
  *puzzle = (nq_puzzle){.n = n};
  nq_status status = read_squares(host, bytes, bytes + length, puzzle);
  if (status != NQ_OK) nq_puzzle_free(host, puzzle);
  return status;
}
