// Boards that come a queen at a time. Like fragments belong together until they start again, or
// until a wider gap across which the rows do not count on.
#include <stdlib.h>

#include "core/notation/find/find.h"

static bool is_lone(const nq_fragment *fragment) {
  return fragment->kind == NQ_LONE_NUMBER || fragment->kind == NQ_LONE_MARK;
}

// An entry of a matrix, as in board[0][3] = 1, comes as the label 0 and the pair (3, 1). Any other
// entry is off the board, and so is a null.
static nq_square square_of(const nq_fragment *fragment, size_t index, bool is_entry) {
  nq_square square = {is_lone(fragment) ? (int)index : fragment->square.row, fragment->square.col};
  if (is_entry)
    square = (nq_square){fragment->labels[0], square.col == 1 ? square.row : NQ_NO_NUMBER};
  return square.row == NQ_NO_NUMBER || square.col == NQ_NO_NUMBER ? (nq_square){-1, -1} : square;
}

// Whether numbers on their own lines make a whole list, which the next cannot go on with.
static bool ends_columns(const nq_squares *queens, int next, int n) {
  enum { LARGEST_SIZE = 64 }; // bounds the time, as each number is checked with all before it
  int count = (int)queens->count;
  if (count < NQ_SMALLEST_SIZE || count > LARGEST_SIZE || (n && count != n)) return false;
  bool repeats = false;
  for (int i = 0; i < count; i++) repeats |= queens->at[i].col == next;
  return repeats && !nq_empty_lines(queens, count, false);
}

// Whether two queens repeat the rows, or the columns, of the first two. One alone is a mistake,
// and so are two whose other coordinate counts on.
static bool starts_again(const nq_squares *queens, nq_square queen, nq_square next) {
  if (queens->count < NQ_SMALLEST_SIZE - 1) return false;
  const nq_square *first = queens->at;
  int count = (int)queens->count;
  if (queen.row == first->row + count && next.row == queen.row + 1) return false;
  if (queen.col == first->col + count && next.col == queen.col + 1) return false;
  return (queen.row == first[0].row && next.row == first[1].row && queen.row != next.row) ||
         (queen.col == first[0].col && next.col == first[1].col && queen.col != next.col);
}

// *line is where they start. A first one that stands farther off than the others is no part.
static nq_status collect_queens(nq_host *host, nq_finder *finder, int *line) {
  const nq_fragment *current = &finder->in.current, *ahead = &finder->in.ahead;
  nq_squares *queens = &finder->found.board.queens;
  bool counts_on = false, are_entries = false;
  queens->count = 0;
  for (int step = 0;;) {
    bool is_alike = ahead->kind == current->kind && ahead->style == current->style;
    int gap = ahead->place - current->place;
    if (is_alike && queens->count == 1 && gap < step && !counts_on) queens->count = 0;
    if (queens->count == 0) {
      *line = current->line;
      step = gap;
      counts_on = !is_lone(current);
      are_entries = current->square.col == 1 && ahead->square.col == 1 && current->labels[0] >= 0 &&
                    ahead->labels[0] >= 0 && current->labels[0] != ahead->labels[0];
    }
    nq_square queen = square_of(current, queens->count, are_entries);
    nq_square next = square_of(ahead, queens->count + 1, are_entries);
    finder->is_current_left =
        is_alike && gap <= step && !is_lone(current) && starts_again(queens, queen, next);
    if (finder->is_current_left) return NQ_OK;
    NQ_TRY_PUSH(host, queens, queen);
    if (current->kind == NQ_LONE_NUMBER && ends_columns(queens, next.col, finder->in.n))
      return NQ_OK;
    counts_on &= next.row == queen.row + 1;
    if (!is_alike || (gap > step && !counts_on) || queens->count == NQ_MAX_HUGE_N) return NQ_OK;
    NQ_TRY(nq_advance(host, &finder->in));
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

static bool are_like_a_board(const nq_squares *queens, const nq_fragment *end,
                             const nq_last_board *last, int n) {
  int count = (int)queens->count, size = count > n ? count : n, under_first = 0;
  if (end->kind == NQ_LONE_MARK && end->symbol == 'Q')
    return count > 1 || (n <= 1 && last->size <= 1);
  bool is_like_last = end->kind == last->end.kind && end->style == last->end.style;
  if (is_like_last && last->size > size) size = last->size;
  if (count < (is_like_last ? 2 : NQ_SMALLEST_SIZE - (end->kind == NQ_PAIR || n))) return false;
  // One column alone is a list with bullets, or a heading such as c1, c2, c3, c4.
  for (int i = 0; i < count; i++) under_first += queens->at[i].col == queens->at->col;
  if (under_first == count && end->kind != NQ_PAIR) return false;
  nq_hint hint = end->kind == NQ_LOOSE_PAIR && !end->names_axis ? NQ_IN_A_TABLE : NQ_NO_HINT;
  return nq_is_like_a_board(queens, size, end, is_like_last || count == n ? NQ_BOARD_IS_DUE : hint);
}

// A pair on its own is no board, unless it is what remains of one like the last.
static nq_status report_remnant(nq_host *host, nq_finder *finder) {
  const nq_fragment *current = &finder->in.current;
  const nq_last_board *last = &finder->last;
  if (current->kind == NQ_LOOSE_PAIR) NQ_TRY(nq_check_fields(host, finder, current));
  nq_square square = square_of(current, 0, false);
  bool has_last_style =
      (current->style | NQ_BRACKETED_STYLE) == (last->end.style | NQ_BRACKETED_STYLE);
  if (is_lone(current) || !has_last_style || square.row > last->size || square.col > last->size)
    return NQ_OK;
  bool is_short_list =
      nq_follows(finder, NQ_NUMBER_LIST) && current->kind != NQ_NAMED && square.row != square.col;
  bool is_first_pair = nq_follows(finder, current->kind) && current->line > last->end.line;
  if (!is_short_list && !is_first_pair) return NQ_OK;
  finder->found.line = current->line;
  finder->found.notation = "fragment";
  return NQ_FAIL(host, "this is only the start of a board like the last, of size %d", last->size);
}

nq_status nq_gather_pairs(nq_host *host, nq_finder *finder) {
  static const char *const names[2][2] = {
      {"row and column pairs from 0", "pairs of a row from 0 and a column from 1"},
      {"pairs of a row from 1 and a column from 0", "row and column pairs from 1"}};
  const nq_fragment *current = &finder->in.current;
  nq_found *found = &finder->found;
  nq_squares *queens = &found->board.queens;
  // This spares the last board's queens, which a list may yet repeat.
  if (finder->in.ahead.kind != current->kind && current->kind != NQ_LONE_MARK)
    return report_remnant(host, finder);
  int line = 0;
  NQ_TRY(collect_queens(host, finder, &line));
  if (current->kind == NQ_LONE_MARK) indentations_to_columns(queens);
  if (!are_like_a_board(queens, current, &finder->last, finder->in.n))
    return report_remnant(host, finder);
  int n = found->board.n = (int)queens->count;
  int row_base = nq_base_of(queens, n, true), col_base = nq_base_of(queens, n, false);
  if (row_base < 0) row_base = col_base < 0 ? finder->last.base : col_base;
  if (col_base < 0) col_base = row_base;
  finder->last = (nq_last_board){*current, .size = n, .base = row_base};
  found->line = line;
  found->notation = current->kind == NQ_NAMED ? "algebraic" : "grid of spaces";
  if (current->kind == NQ_LONE_MARK)
    found->queen = nq_code_of(&finder->in.scanner.lines, current->symbol);
  if (current->kind == NQ_LONE_MARK || current->kind == NQ_NAMED)
    return nq_end_squares(host, &found->board, current->kind == NQ_NAMED);
  found->notation = is_lone(current) ? nq_name_columns(col_base) : names[row_base][col_base];
  return nq_end_pairs(host, &found->board, row_base, col_base);
}
