// A list is a board if it decodes as something like one, alone or with the lines that it wraps
// onto, or if it stands among boards. Lists that count up beside a grid are its labels.
#include <stdlib.h>

#include "core/base/random.h"
#include "core/notation/find/find.h"

static bool is_permutation(const nq_fragment *list, size_t first) {
  size_t count = list->numbers.count;
  if (count < first + NQ_SMALLEST_SIZE || list->numbers.at[first].col > (int)count) return false;
  nq_squares rest = {list->numbers.at + first, count - first, 0};
  return !nq_empty_lines(&rest, (int)rest.count, false);
}

// As pandas prints lists: a heading, and under it lines that start with 0, 1, 2 and so on.
static bool heads_ids(const nq_fragment *list, const nq_fragment *ahead) {
  return ahead->kind == NQ_NUMBER_LIST && ahead->numbers.count == list->numbers.count + 1 &&
         !ahead->is_bracketed && ahead->numbers.at->col >= 0 && ahead->numbers.at->col <= 1;
}

static bool are_labels_of_columns(const nq_finder *finder) {
  const nq_fragment *list = &finder->in.current, *ahead = &finder->in.ahead;
  int count = (int)list->numbers.count;
  for (int i = 0; i < count; i++)
    if (list->numbers.at[i].col != i + (list->numbers.at->col == 1)) return false;
  if (list->is_bracketed && count > 1) return false;
  if (!list->style) return true; // each in its own brackets, as R prints them
  bool is_under_grid = nq_follows(finder, NQ_GRID_ROW) || nq_follows(finder, NQ_LONE_MARK);
  if (is_under_grid && finder->last.size == count) return true;
  if (ahead->line - list->line > NQ_NEAR) return false;
  return ahead->kind == NQ_GRID_ROW || ahead->kind == NQ_LONE_MARK || heads_ids(list, ahead);
}

// A table may number its lists in a first column. That shows in its counting on from line to line.
static bool starts_with_id(const nq_finder *finder) {
  const nq_fragment *list = &finder->in.current, *ahead = &finder->in.ahead;
  int id = list->numbers.at->col, size = (int)list->numbers.count - 1;
  if (id < 0 || list->is_bracketed || list->style == NQ_PACKED_STYLE) return false;
  if (id + 1 == finder->last.next_id && size == finder->last.size) return true;
  if (id <= 1 && size == finder->in.n && is_permutation(list, 1)) return !is_permutation(list, 0);
  return ahead->kind == NQ_NUMBER_LIST && ahead->numbers.count == list->numbers.count &&
         ahead->numbers.at->col == id + 1 && is_permutation(list, 1) && is_permutation(ahead, 1);
}

// A row of nqueens_boards holds its board twice: as rows, and then as columns.
static bool repeats_last_grid(const nq_finder *finder, const nq_fragment *list) {
  const nq_squares *queens = &finder->found.board.queens;
  bool is_same = finder->last.end.kind == NQ_GRID_ROW && finder->last.end.record == list->record &&
                 list->numbers.count == queens->count;
  for (size_t i = 0; is_same && i < queens->count; i++)
    is_same = list->numbers.at[i].col == queens->at[i].col;
  return is_same;
}

// A line that is a board by itself is no part of another.
static bool wraps_onto(const nq_fragment *next, const nq_fragment *first, size_t lines) {
  if (!next->kind || next->line != first->line + (int)lines || next->is_bracketed) return false;
  bool is_one_number = next->kind == NQ_LONE_NUMBER || next->style == NQ_PACKED_STYLE;
  bool has_numbers = next->kind == NQ_LOOSE_PAIR || next->numbers.count;
  return is_one_number || (has_numbers && next->style == first->style && !is_permutation(next, 0));
}

// Joins the list with the next lines, and takes them if they make a board. Failing that, a run of
// the size that is due is a broken board. Only the first few line ends and the last are tried, and
// no line is joined more than a few times, so this takes linear time.
static nq_status unwrap_list(nq_host *host, nq_finder *finder, nq_reading *reading,
                             bool *is_board) {
  enum { FIRST_LINES = 16, MOST_LINES = 10000, MOST_SIZES = 4 };
  const nq_fragment *first = &finder->in.current, *line = first;
  nq_squares *run = &finder->joined.numbers;
  size_t size = (size_t)reading->size, due_lines = 0;
  bool is_last = false, may_be_broken = reading->flaws && first->numbers.count != size;
  run->count = 0;
  for (size_t lines = 1; !is_last && !*is_board; lines++) {
    bool is_short = !line->numbers.count || line->style == NQ_PACKED_STYLE;
    if (line->kind == NQ_LOOSE_PAIR) NQ_TRY(nq_squares_add(host, run, 0, line->square.row));
    for (size_t i = 0; i < (is_short ? 1 : line->numbers.count); i++)
      NQ_TRY_PUSH(host, run, is_short ? line->square : line->numbers.at[i]);
    finder->joined.line = line->line;
    may_be_broken = may_be_broken && line->style != NQ_PACKED_STYLE;
    NQ_TRY(nq_peek(host, &finder->in, lines, &line));
    if (lines > 1 && may_be_broken && run->count == size &&
        nq_is_like_a_board(run, (int)size, first, NQ_NO_HINT))
      due_lines = lines;
    bool is_model = llabs(run->at[run->count - 1].col) == (long long)run->count;
    is_last = is_short || lines == MOST_LINES || run->count > NQ_LONGEST_STRETCH ||
              (due_lines && run->count > MOST_SIZES * size && !is_model) ||
              !wraps_onto(line, first, lines);
    if (lines == 1 || (lines > FIRST_LINES && !is_last && line->numbers.count)) continue;
    NQ_TRY(nq_decode(host, &finder->joined, reading, &finder->found.board));
    bool may_end =
        is_last || finder->found.board.n == (reading->n ? reading->n : finder->last.size);
    int most_flaws = may_end && may_be_broken && reading->decoding != NQ_RUN_OF_PAIRS;
    *is_board = (may_end || !reading->n) && reading->flaws <= most_flaws;
    while (*is_board && --lines) NQ_TRY(nq_advance(host, &finder->in));
  }
  if (*is_board || !due_lines) return NQ_OK;
  *is_board = true;
  run->count = size;
  while (--due_lines) NQ_TRY(nq_advance(host, &finder->in));
  finder->joined.line = finder->in.current.line;
  return nq_decode(host, &finder->joined, reading, &finder->found.board);
}

// Whatever its values, a list is a broken board if it is written like a whole one that comes next,
// or that came before with only broken ones between. Digits without spaces must also be as many,
// unless both lines beside them are boards.
static nq_status judge_list(nq_host *host, nq_finder *finder, nq_reading *reading, bool *is_board) {
  const nq_fragment *list = &finder->in.current, *ahead = &finder->in.ahead;
  const nq_last_board *last = &finder->last;
  nq_puzzle *board = &finder->found.board;
  int count = (int)list->numbers.count, smallest = list->is_bracketed ? 1 : NQ_SMALLEST_SIZE;
  bool is_packed = list->style == NQ_PACKED_STYLE, is_closed = list->is_bracketed || is_packed;
  bool is_joined = list->line <= finder->joined.line; // in vain, with lines that are no boards
  bool may_wrap = !is_closed && !is_joined && !reading->first && count != reading->n;
  if (may_wrap) NQ_TRY(unwrap_list(host, finder, reading, is_board));
  if (*is_board) return NQ_OK;
  if (!is_joined || ahead->line > finder->joined.line) {
    nq_reading next = {reading->first, reading->n, reading->size, .flaws = 1};
    if (ahead->kind == NQ_NUMBER_LIST && ahead->style == list->style &&
        ahead->line <= list->line + 1)
      NQ_TRY(nq_decode(host, ahead, &next, board));
    bool is_between = last->end.style == list->style && last->end.line == list->line - 1 &&
                      last->size == board->n;
    *is_board = !next.flaws && (is_packed ? board->n == count || is_between : board->n >= smallest);
    reading->decoding = *is_board ? next.decoding : last->decoding;
    NQ_TRY(nq_decode(host, list, reading, board));
  }
  is_joined |= finder->joined.line > list->line;
  bool is_due = board->n == reading->n, is_near = nq_follows(finder, NQ_NUMBER_LIST);
  nq_hint hint = is_due ? NQ_BOARD_IS_DUE : is_joined ? NQ_IN_A_TABLE : NQ_NO_HINT;
  bool is_like = reading->decoding || nq_is_like_a_board(&board->queens, board->n, list, hint);
  bool goes_on = !is_packed && (list->line <= last->end.line + 1 || (is_near && is_like));
  if (last->lists && last->end.style == list->style)
    *is_board |= goes_on || (board->n == last->size && (is_near || is_closed));
  *is_board |= is_like && (is_due || board->n >= smallest);
  return NQ_OK;
}

// Beside columns, a broken list of as many numbers must not pass as a smaller board of flat pairs.
static int size_of_neighbour(const nq_finder *finder, int first) {
  const nq_fragment *ahead = &finder->in.ahead;
  int size = finder->last.decoding ? 0 : finder->last.size;
  int next = (int)ahead->numbers.count - first;
  bool is_as_long = ahead->numbers.count == finder->in.current.numbers.count;
  return next != size && is_as_long && is_permutation(ahead, (size_t)first) ? next : size;
}

// What is left of a line that has lost a value may well be a smaller solution. So it is compared
// with a whole board on the line before, or else after. Lines that both end early are padded.
nq_status nq_check_fields(nq_host *host, nq_finder *finder, const nq_fragment *line) {
  const nq_fragment *ahead = &finder->in.ahead, *before = &finder->last.end;
  bool has_before =
      before->fields.last && before->kind == NQ_NUMBER_LIST && before->line == line->line - 1;
  nq_field_tally own = line->fields, whole = has_before ? before->fields : ahead->fields;
  bool is_padded =
      own.last_with_number < whole.last_with_number && whole.last_with_number < whole.last;
  bool is_short = own.numbers < whole.numbers && 2 * own.numbers > whole.numbers;
  if (line->is_bracketed || !is_short || is_padded || own.last != whole.last ||
      own.last + 1 < whole.numbers)
    return NQ_OK;
  if (!has_before) {
    bool has_id = !is_permutation(ahead, 0);
    if (ahead->line != line->line + 1 || (has_id && !is_permutation(ahead, 1))) return NQ_OK;
    finder->last = (nq_last_board){*ahead, .size = (int)ahead->numbers.count - has_id,
                                   .next_id = has_id ? ahead->numbers.at->col + 1 : 0};
  } else if (finder->last.next_id) {
    finder->last.next_id++;
  }
  finder->found.line = finder->last.end.line = line->line;
  finder->found.board.n = finder->last.size;
  finder->found.notation = "fragment";
  return NQ_FAIL(host, "a value is missing: the line has %d numbers, and the one beside it %d",
                 own.numbers, whole.numbers);
}

static int base_of_list(const nq_finder *finder, const nq_puzzle *board) {
  const nq_squares *next = &finder->in.ahead.numbers;
  int base = nq_base_of(&board->queens, board->n, false);
  if (base >= 0) return base;
  if (finder->last.end.kind == NQ_NUMBER_LIST) return finder->last.base;
  return finder->in.ahead.kind == NQ_NUMBER_LIST && nq_base_of(next, (int)next->count, false) == 1;
}

nq_status nq_gather_list(nq_host *host, nq_finder *finder) {
  nq_fragment list = finder->in.current, *ahead = &finder->in.ahead;
  nq_last_board *last = &finder->last;
  nq_puzzle *board = &finder->found.board;
  int count = (int)list.numbers.count;
  bool are_labels = are_labels_of_columns(finder);
  if (are_labels && heads_ids(&list, ahead))
    *last = (nq_last_board){.size = count, .next_id = ahead->numbers.at->col + 1};
  // "[0]" is a board where sizes count up from 1, but not after a larger one, or before "[0, 2]".
  bool is_stray_zero = count == 1 && (last->size > 1 || ahead->kind == NQ_PAIR);
  if (are_labels || is_stray_zero || repeats_last_grid(finder, &list)) return NQ_OK;

  nq_reading reading = {starts_with_id(finder), finder->in.n, .decoding = last->decoding};
  reading.size = reading.n ? reading.n : size_of_neighbour(finder, reading.first);
  int next_id = reading.first ? list.numbers.at->col + 2 : 0;
  NQ_TRY(nq_decode(host, &list, &reading, board));
  bool is_board =
      !reading.flaws && !reading.decoding && board->n >= NQ_SMALLEST_SIZE && board->n >= reading.n;
  if (!is_board) NQ_TRY(judge_list(host, finder, &reading, &is_board));
  uint64_t sum = 0;
  for (size_t i = 0; i < board->queens.count; i++)
    sum += (uint64_t)board->queens.at[i].col * nq_scramble(i + 1);
  bool is_row_of_totals = reading.flaws && !list.is_bracketed && last->lists > 1 &&
                          board->n == last->size && sum != 0 && sum == last->sum;
  if (is_row_of_totals) return NQ_OK;
  if (list.line == finder->in.current.line) NQ_TRY(nq_check_fields(host, finder, &list));
  if (!is_board) return NQ_OK;

  int base = base_of_list(finder, board);
  int lists = last->lists + (last->lists || !reading.flaws || list.is_bracketed);
  *last = (nq_last_board){list, board->n, base, next_id, reading.decoding, lists, last->sum + sum};
  last->end.kind = NQ_NUMBER_LIST;
  if (reading.flaws) last->end.fields.last = 0; // it is no measure for the next line
  last->end.line = finder->in.current.line;
  finder->found.line = list.line;
  finder->found.notation = reading.decoding ? reading.name : nq_name_columns(base);
  if (!reading.decoding)
    return nq_rebase_columns(host, board, base, base ? ", counting from 1" : "");
  int row_base = nq_base_of(&board->queens, board->n, true);
  return nq_end_pairs(host, board, row_base < 0 ? base : row_base, base);
}
