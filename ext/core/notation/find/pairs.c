// Boards that come a queen at a time. Like fragments belong together until they start again, or
// until a wider gap across which the rows do not count on.
#include <stdlib.h>

#include "core/notation/find/find.h"
#include "core/notation/numbers.h"

static bool is_lone(const nq_fragment *fragment) {
  return fragment->kind == NQ_LONE_NUMBER || fragment->kind == NQ_LONE_MARK;
}

// A null in a pair is off the board.
static nq_square square_of(const nq_fragment *fragment, size_t index) {
  nq_square square = {is_lone(fragment) ? (int)index : fragment->square.row, fragment->square.col};
  return square.row == NQ_NO_NUMBER || square.col == NQ_NO_NUMBER ? (nq_square){-1, -1} : square;
}

// Whether numbers on their own lines make a whole list, which the next cannot go on with.
static bool ends_columns(const nq_finder *finder) {
  const nq_squares *queens = &finder->found.board.queens;
  enum { LARGEST_SIZE = 64 }; // bounds the time, as each number is checked with all before it
  int count = (int)queens->count, next = finder->input.ahead.square.col;
  if (finder->input.current.kind != NQ_LONE_NUMBER || count < NQ_SMALLEST_SIZE ||
      count > LARGEST_SIZE)
    return false;
  if (finder->input.n && count != finder->input.n) return false;
  bool repeats = false;
  for (int i = 0; i < count; i++) repeats |= queens->at[i].col == next;
  return repeats && nq_is_permutation(queens->at, queens->count);
}

// Whether two queens repeat the rows, or the columns, of the first two. One alone is a mistake.
static bool starts_again(const nq_squares *queens, nq_square queen, nq_square next) {
  if (queens->count < NQ_SMALLEST_SIZE - 1) return false;
  const nq_square *first = queens->at;
  return (queen.row == first[0].row && next.row == first[1].row && queen.row != next.row) ||
         (queen.col == first[0].col && next.col == first[1].col && queen.col != next.col);
}

// *line is where the fragments start. A first one that stands farther off than the others is no
// part.
static nq_status collect_queens(nq_host *host, nq_finder *finder, int *line) {
  const nq_fragment *current = &finder->input.current, *ahead = &finder->input.ahead;
  nq_squares *queens = &finder->found.board.queens;
  bool counts_on = false;
  queens->count = 0;
  for (int step = 0;;) {
    bool is_alike = ahead->kind == current->kind && ahead->style == current->style;
    int gap = ahead->place - current->place;
    if (is_alike && queens->count == 1 && gap < step && !counts_on) queens->count = 0;
    if (queens->count == 0) {
      *line = current->line;
      step = gap;
      counts_on = !is_lone(current);
    }
    nq_square queen = square_of(current, queens->count), next = square_of(ahead, queens->count + 1);
    finder->is_current_left =
        is_alike && gap <= step && !is_lone(current) && starts_again(queens, queen, next);
    if (finder->is_current_left) return NQ_OK;
    NQ_TRY_PUSH(host, queens, queen);
    if (ends_columns(finder)) return NQ_OK;
    counts_on &= next.row == queen.row + 1;
    if (!is_alike || (gap > step && !counts_on) || queens->count == NQ_MAX_HUGE_N) return NQ_OK;
    NQ_TRY(nq_advance(host, &finder->input));
  }
}

static int common_divisor(int a, int b) { return b ? common_divisor(b, a % b) : a; }

// The columns are as wide as the largest step that divides all indentations.
static void indentations_to_columns(nq_squares *queens) {
  int least = queens->at->col, width = 0;
  for (size_t i = 0; i < queens->count; i++) {
    if (queens->at[i].col < least) least = queens->at[i].col;
    width = common_divisor(width, abs(queens->at[i].col - queens->at->col));
  }
  for (size_t i = 0; i < queens->count; i++)
    queens->at[i].col = width ? (queens->at[i].col - least) / width : 0;
}

// Tables of counts and times are pairs too, but their numbers outgrow them.
static bool are_like_a_board(const nq_finder *finder) {
  const nq_squares *queens = &finder->found.board.queens;
  const nq_fragment *current = &finder->input.current;
  int count = (int)queens->count, size = count, strays = 0, under_first = 0;
  bool is_like_last = current->kind == finder->last.kind && current->style == finder->last.style;
  if (is_like_last && finder->last.size > size) size = finder->last.size;
  if (finder->input.n > size) size = finder->input.n;
  for (int i = 0; i < count; i++) {
    strays += queens->at[i].row > size + 1 || queens->at[i].col > size + 1;
    under_first += queens->at[i].col == queens->at->col;
  }
  if (current->kind == NQ_LONE_MARK && current->symbol == 'Q')
    return count > 1 || (finder->input.n <= 1 && finder->last.size <= 1);
  int fewest = is_like_last ? 2 : NQ_SMALLEST_SIZE - (current->kind == NQ_PAIR || finder->input.n);
  if (count < fewest) return false;
  if (current->kind == NQ_LONE_NUMBER && !is_like_last && count != finder->input.n)
    return nq_is_near_permutation(queens->at, queens->count);
  // One column alone is a list with bullets, or a heading such as c1, c2, c3, c4.
  if (under_first == count && current->kind != NQ_PAIR) return false;
  return nq_are_few(strays, count);
}

// A pair on its own is no board, unless it is what remains of one like the last.
static nq_status report_remnant(nq_host *host, nq_finder *finder) {
  const nq_fragment *current = &finder->input.current;
  const nq_last_board *last = &finder->last;
  nq_square square = square_of(current, 0);
  bool has_last_style = (current->style | NQ_BRACKETED_STYLE) == (last->style | NQ_BRACKETED_STYLE);
  if (is_lone(current) || !has_last_style || square.row > last->size || square.col > last->size)
    return NQ_OK;
  bool is_short_list =
      nq_follows(finder, NQ_NUMBER_LIST) && current->kind != NQ_NAMED && square.row != square.col;
  bool is_first_pair = nq_follows(finder, current->kind) && current->line > last->line;
  if (!is_short_list && !is_first_pair) return NQ_OK;
  finder->found.line = current->line;
  finder->found.notation = "fragment";
  return NQ_FAIL(host, "this is only the start of a board like the last, of size %d", last->size);
}

nq_status nq_gather_pairs(nq_host *host, nq_finder *finder) {
  static const char *const names[2][2] = {
      {"row and column pairs from 0", "pairs of a row from 0 and a column from 1"},
      {"pairs of a row from 1 and a column from 0", "row and column pairs from 1"}};
  const nq_fragment *current = &finder->input.current;
  nq_found *found = &finder->found;
  nq_squares *queens = &found->board.queens;
  // This spares the last board's queens, which a list may yet repeat.
  if (finder->input.ahead.kind != current->kind && current->kind != NQ_LONE_MARK)
    return report_remnant(host, finder);
  int line = 0;
  NQ_TRY(collect_queens(host, finder, &line));
  if (current->kind == NQ_LONE_MARK) indentations_to_columns(queens);
  if (!are_like_a_board(finder)) return report_remnant(host, finder);
  int n = found->board.n = (int)queens->count;
  int row_base = nq_base_of(queens, n, true), col_base = nq_base_of(queens, n, false);

  if (row_base < 0) row_base = col_base < 0 ? finder->last.base : col_base;
  if (col_base < 0) col_base = row_base;
  found->line = line;
  found->notation = names[row_base][col_base];
  nq_note_board(finder, n, row_base);
  if (current->kind == NQ_LONE_NUMBER) found->notation = nq_name_columns(col_base);
  if (current->kind == NQ_LONE_MARK || current->kind == NQ_NAMED) {
    found->notation = current->kind == NQ_NAMED ? "algebraic" : "grid of spaces";
    if (current->kind == NQ_LONE_MARK) found->queen = current->symbol;
    row_base = col_base = 0;
  }
  for (int i = 0; i < n; i++)
    queens->at[i] = (nq_square){queens->at[i].row - row_base, queens->at[i].col - col_base};
  return nq_end_squares(host, &found->board, current->kind == NQ_NAMED);
}
