// A list is a board if its values are about as large as it is long, or if it stands among others
// that are. Lists that count up beside a grid are its labels.
#include "core/base/bits.h"
#include "core/base/random.h"
#include "core/notation/find/find.h"
#include "core/notation/numbers.h"

// A sum of hashes spares a table. It is only a clue to the layout: faults.c judges the board.
bool nq_is_permutation(const nq_square *squares, size_t n) {
  uint64_t sum = 0, from_0 = 0;
  for (size_t i = 0; i < n; i++) {
    sum += nq_scramble((uint64_t)squares[i].col);
    from_0 += nq_scramble(i);
  }
  return sum == from_0 || sum == from_0 - nq_scramble(0) + nq_scramble(n);
}

bool nq_is_near_permutation(const nq_square *squares, size_t n) {
  if (n >= 64) return nq_is_permutation(squares, n);
  uint64_t cols = 0;
  for (size_t i = 0; i < n; i++) {
    if (squares[i].col < 0 || squares[i].col > (int)n) return false;
    cols |= nq_bit(squares[i].col);
  }
  return nq_size(cols) >= (int)n - 1;
}

static bool counts_up(const nq_squares *list) {
  for (size_t i = 0; i < list->count; i++)
    if (list->at[i].col != (int)i + (list->at->col == 1)) return false;
  return true;
}

// As pandas prints lists: a heading, and under it lines that start with 0, 1, 2 and so on.
static bool heads_ids(const nq_finder *finder) {
  const nq_fragment *ahead = &finder->input.ahead;
  return ahead->kind == NQ_NUMBER_LIST &&
         ahead->numbers.count == finder->input.current.numbers.count + 1 && !ahead->is_bracketed &&
         ahead->numbers.at->col >= 0 && ahead->numbers.at->col <= 1;
}

static bool is_heading_or_footing(const nq_finder *finder) {
  const nq_fragment *list = &finder->input.current, *ahead = &finder->input.ahead;
  int count = (int)list->numbers.count;
  if (!counts_up(&list->numbers) || (list->is_bracketed && count > 1)) return false;
  if (!list->style) return true; // each in its own brackets, as R prints them
  bool is_under_grid = nq_follows(finder, NQ_GRID_ROW) || nq_follows(finder, NQ_LONE_MARK);
  if (is_under_grid && finder->last.size == count) return true;
  if (ahead->line - list->line > NQ_NEAR) return false;
  return ahead->kind == NQ_GRID_ROW || ahead->kind == NQ_LONE_MARK || heads_ids(finder);
}

static bool is_id_and_list(const nq_squares *list) {
  return list->count > NQ_SMALLEST_SIZE && nq_is_permutation(list->at + 1, list->count - 1);
}

// A table may number its lists in a first column. That shows in its counting on from line to line.
static bool starts_with_id(const nq_finder *finder) {
  const nq_squares *list = &finder->input.current.numbers, *next = &finder->input.ahead.numbers;
  const nq_last_board *last = &finder->last;
  int id = list->at->col;
  if (id < 0 || finder->input.current.is_bracketed ||
      finder->input.current.style == NQ_PACKED_STYLE)
    return false;
  if (last->has_id && id == last->id + 1 && (int)list->count == last->size + 1) return true;
  if (id <= 1 && (int)list->count == finder->input.n + 1 && is_id_and_list(list))
    return !nq_is_permutation(list->at, list->count);
  return finder->input.ahead.kind == NQ_NUMBER_LIST && next->count == list->count &&
         next->at->col == id + 1 && is_id_and_list(list) && is_id_and_list(next);
}

static bool is_like_a_board(const nq_fragment *fragment, size_t first, int n) {
  const nq_square *values = fragment->numbers.at + first;
  size_t count = fragment->numbers.count - first, strays = 0;
  for (size_t i = 0; i < count; i++) strays += values[i].col > (int)count + 1;
  if (fragment->style == NQ_PACKED_STYLE)
    return (int)count == n ||
           (count < NQ_LONGER_THAN_A_COUNT ? nq_is_permutation(values, count)
                                           : nq_is_near_permutation(values, count));
  if (count < NQ_SMALLEST_SIZE && !fragment->is_bracketed && (int)count != n) return false;
  return nq_are_few((int)strays, (int)count);
}

// Whatever its values, a list is a broken board if it is written like the one before or after it.
// Digits without spaces must also be as many, or they are a count.
static bool stands_among_lists(const nq_finder *finder) {
  const nq_fragment *current = &finder->input.current, *ahead = &finder->input.ahead;
  const nq_last_board *last = &finder->last;
  bool may_differ = current->style != NQ_PACKED_STYLE;
  int count = (int)current->numbers.count;
  if (last->kind == NQ_NUMBER_LIST && last->style == current->style) {
    bool is_cut_short = nq_follows(finder, NQ_NUMBER_LIST) && is_like_a_board(current, 0, count);
    if (count == last->size || (may_differ && (current->line - last->line <= 1 || is_cut_short)))
      return true;
  }
  return ahead->kind == NQ_NUMBER_LIST && ahead->style == current->style &&
         ahead->line - current->line <= 1 && ((int)ahead->numbers.count == count || may_differ) &&
         is_like_a_board(ahead, 0, 0);
}

// A row of nqueens_boards holds its board twice: as rows, and then as columns.
static bool repeats_last_grid(const nq_finder *finder) {
  const nq_squares *list = &finder->input.current.numbers, *queens = &finder->found.board.queens;
  if (finder->last.kind != NQ_GRID_ROW || finder->last.record != finder->input.current.record ||
      list->count != queens->count)
    return false;
  for (size_t i = 0; i < list->count; i++)
    if (list->at[i].col != queens->at[i].col) return false;
  return true;
}

// "[0]" is a board where sizes count up from 1, but not after a larger one, or before "[0, 2]".
static bool is_stray_zero(const nq_finder *finder) {
  return finder->input.current.numbers.count == 1 &&
         (finder->last.size > 1 || finder->input.ahead.kind == NQ_PAIR);
}

static int base_by_neighbours(const nq_finder *finder) {
  const nq_fragment *ahead = &finder->input.ahead;
  if (finder->last.kind == NQ_NUMBER_LIST) return finder->last.base;
  return ahead->kind == NQ_NUMBER_LIST &&
         nq_base_of(&ahead->numbers, (int)ahead->numbers.count, false) == 1;
}

nq_status nq_gather_list(nq_host *host, nq_finder *finder) {
  const nq_fragment *current = &finder->input.current;
  nq_found *found = &finder->found;
  if (is_heading_or_footing(finder)) {
    if (heads_ids(finder))
      finder->last = (nq_last_board){.size = (int)current->numbers.count,
                                     .has_id = true,
                                     .id = finder->input.ahead.numbers.at->col - 1};
    return NQ_OK;
  }
  if (repeats_last_grid(finder) || is_stray_zero(finder)) return NQ_OK;
  bool has_id = starts_with_id(finder);
  if (!is_like_a_board(current, has_id, finder->input.n) && !stands_among_lists(finder))
    return NQ_OK;
  int n = found->board.n = (int)current->numbers.count - has_id;
  found->board.queens.count = 0;
  for (int row = 0; row < n; row++) {
    int col = current->numbers.at[row + has_id].col;
    if (col != NQ_NO_NUMBER) NQ_TRY(nq_squares_add(host, &found->board.queens, row, col));
  }
  int base = nq_base_of(&found->board.queens, n, false);
  if (base < 0) base = base_by_neighbours(finder);
  found->line = current->line;
  found->notation = nq_name_columns(base);
  nq_note_board(finder, n, base);
  finder->last.has_id = has_id;
  finder->last.id = current->numbers.at->col;
  return nq_rebase_columns(host, &found->board, base, base ? ", counting from 1" : "");
}
