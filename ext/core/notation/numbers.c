#include "core/notation/numbers.h"

#include "core/base/bits.h"
#include "core/base/random.h"
#include "core/notation/characters.h"

static const char *after_digits(const char *at) {
  while (nq_is_digit(*at)) at++;
  return at;
}

static int with_digit(int value, int digit) {
  return value > NQ_MAX_HUGE_N / 10 ? NQ_MAX_HUGE_N + 1 : 10 * value + digit;
}

// Steps over an exponent of one or two digits, if one comes next.
static int take_exponent(const char **at) {
  if (**at != 'e' && **at != 'E') return 0;
  const char *sign = *at + 1, *digits = sign + nq_is_one_of(*sign, "+-");
  const char *end = after_digits(digits);
  if (end == digits || end > digits + 2) return 0;
  int exponent = 0;
  for (*at = digits; *at < end; ++*at) exponent = 10 * exponent + (**at - '0');
  return *sign == '-' ? -exponent : exponent;
}

nq_number nq_scan_number(const char *text) {
  assert(nq_is_digit(*text));
  const char *point = after_digits(text), *digits_end = point;
  if (point[0] == '.' && point[1] != '.') digits_end = after_digits(point + 1);
  nq_number number = {.end = digits_end, .is_whole = true};
  ptrdiff_t whole_digits = point - text + take_exponent(&number.end);
  for (const char *at = text; at < digits_end; at++) {
    if (at == point) continue;
    if (whole_digits-- > 0)
      number.value = with_digit(number.value, *at - '0');
    else
      number.is_whole &= *at == '0';
  }
  while (whole_digits-- > 0) number.value = with_digit(number.value, 0);
  if (number.value > NQ_MAX_HUGE_N) number.value = NQ_MAX_HUGE_N + 1;
  return number;
}

int nq_take_label(const char **at) {
  if (nq_is_letter(**at)) return NQ_LETTER_LABELS + nq_letter_index(*(*at)++);
  int label = nq_is_digit(**at) ? 0 : NQ_NO_LABEL;
  while (nq_is_digit(**at)) label = with_digit(label, *(*at)++ - '0');
  return label;
}

int nq_side_of(size_t squares) {
  size_t side = 0;
  while (side * side < squares) side++;
  return side * side == squares ? (int)side : 0;
}

int nq_base_of(const nq_squares *squares, int n, bool of_rows) {
  bool holds_0 = false, holds_n = false;
  for (size_t i = 0; i < squares->count; i++) {
    int index = of_rows ? squares->at[i].row : squares->at[i].col;
    holds_0 |= index == 0;
    holds_n |= index == n;
  }
  if (holds_0 != holds_n) return holds_n;
  return holds_0 ? NQ_BOTH_BASES : NQ_NEITHER_BASE;
}

// For a large board, a sum of hashes spares a table. It is just a clue: faults.c judges the board.
int nq_empty_lines(const nq_squares *queens, int n, bool of_rows) {
  uint64_t taken = 0, sum = 0;
  int off_board = 0;
  for (size_t i = 0; i < queens->count; i++) {
    int line = of_rows ? queens->at[i].row : queens->at[i].col;
    if (line < 0 || line > n)
      off_board++;
    else if (n < 64)
      taken |= nq_bit(line);
    else if (line != (int)i)
      sum += nq_scramble((uint64_t)line) - nq_scramble(i);
  }
  if (n < 64) return n - nq_size(taken) + (int)(taken & taken >> n & 1);
  bool is_full = sum == 0 || sum == nq_scramble((uint64_t)n) - nq_scramble(0);
  return is_full && !off_board && queens->count == (size_t)n ? 0 : 2 + off_board;
}

nq_status nq_rebase_columns(nq_host *host, nq_puzzle *puzzle, int base, const char *advice) {
  for (size_t i = 0; i < puzzle->queens.count; i++) {
    nq_square *queen = &puzzle->queens.at[i];
    if (queen->col < base || queen->col >= puzzle->n + base)
      return NQ_FAIL(host, "column %d in row %d is off a board of size %d%s", queen->col,
                     queen->row, puzzle->n, advice);
    queen->col -= base;
  }
  return NQ_OK;
}
