// A row has few symbols, and repeats one. Its cells come in one of three ways:
//
//   . Q . .      |:::|/Q/|:::|   |      a token for each, whatever its width
//   1|0|.Q..     ".Q..", "...Q"         packed into one token, so that the numbers are labels
//   0 1 0 0      0100                   as numbers
#include <string.h>

#include "core/notation/find/fragments.h"

void nq_tally_cells(nq_tally *tally, const char *cells, size_t count) {
  for (size_t start = 0, end = 0; start < count; start = end) {
    while (end < count && cells[end] == cells[start]) end++;
    int kind = 0;
    while (kind < tally->kinds && tally->symbols[kind] != cells[start]) kind++;
    if (kind == NQ_MOST_SYMBOLS) continue;
    tally->kinds += kind == tally->kinds;
    tally->symbols[kind] = cells[start];
    tally->counts[kind] += (int)(end - start);
  }
}

static char number_as_cell(int value) {
  return (char)(value > 0 ? '1' : value == 0 || value == NQ_NO_NUMBER ? '0' : '-');
}

static char token_as_cell(const nq_token *token) {
  if (token->kind == NQ_NUMBER) return number_as_cell(token->value);
  return (char)(token->symbol == 'q' ? 'Q' : token->symbol);
}

static int label_of(const nq_token *token) {
  if (token->kind == NQ_NUMBER || token->kind == NQ_SQUARE)
    return token->value < 0 ? NQ_NO_LABEL : token->value;
  const char *at = token->start;
  return token->kind == NQ_MARKS && token->length == 1 ? nq_take_label(&at) : NQ_NO_LABEL;
}

nq_status nq_list_or_row(nq_host *host, nq_fragment *row) {
  const nq_squares *numbers = &row->numbers;
  size_t count = numbers->count, zeros = 0, ones = 0, negatives = 0;
  for (size_t i = 0; i < count; i++) {
    zeros += numbers->at[i].col == 0;
    ones += numbers->at[i].col == 1;
    negatives += numbers->at[i].col == -1;
  }
  enum { MOST_OTHERS = 3 }; // two labels and the queen's number
  bool is_mostly_zeros = zeros >= NQ_SMALLEST_SIZE - 1 && count - zeros <= MOST_OTHERS;
  row->kind = NQ_NUMBER_LIST;
  if (count == 1 || (zeros + ones != count && !is_mostly_zeros && negatives != count - 1))
    return NQ_OK;
  for (size_t i = 0; i < numbers->count; i++)
    NQ_TRY_PUSH(host, &row->cells, number_as_cell(numbers->at[i].col));
  row->labels[0] = numbers->at[0].col;
  row->labels[1] = numbers->at[numbers->count - 1].col;
  row->symbol = (char)(negatives > 1 ? '-' : zeros ? '0' : '1');
  row->kind = NQ_GRID_ROW;
  return NQ_OK;
}

static nq_status unpack_cells(nq_host *host, nq_fragment *row, const nq_token *token) {
  NQ_TRY(NQ_RESERVE(host, &row->cells, (size_t)token->length));
  char *out = memcpy(row->cells.at + row->cells.count, token->start, (size_t)token->length);
  const char *end = out + token->length;
  while ((out = memchr(out, 'q', (size_t)(end - out)))) *out = 'Q';
  row->cells.count += (size_t)token->length;
  return NQ_OK;
}

static bool is_packed(const nq_token *token, const nq_phrase *phrase) {
  if (token->kind != NQ_MARKS || phrase->has_word_cells) return false;
  bool is_only_marks = phrase->count_of[NQ_MARKS] == 1 && phrase->count_of[NQ_BLANK] <= 2;
  bool are_few_strings = phrase->has_quotes && phrase->count_of[NQ_MARKS] < NQ_SMALLEST_SIZE;
  if (is_only_marks || are_few_strings) return token->length > 1;
  return token->length >= NQ_SMALLEST_SIZE && (phrase->has_quotes || !phrase->has_bars);
}

// Boards that stand side by side have several packed tokens in each line. So has a board on one
// line, but as many as each is long.
static bool is_side_by_side(const nq_phrase *phrase, const nq_token *first, const nq_token *next) {
  return !phrase->has_quotes && next->joint == ' ' && next->length == first->length &&
         phrase->count_of[NQ_MARKS] != first->length;
}

static void skip_to_packed(const nq_phrase *phrase, size_t *next) {
  while (*next < phrase->tokens.count && !is_packed(&phrase->tokens.at[*next], phrase)) ++*next;
}

static nq_status take_packed(nq_host *host, const nq_phrase *phrase, size_t *next,
                             nq_fragment *row) {
  const nq_token *first = &phrase->tokens.at[*next];
  row->line = first->line;
  row->is_barred = false;
  do {
    NQ_TRY(unpack_cells(host, row, &phrase->tokens.at[(*next)++]));
    skip_to_packed(phrase, next);
  } while (*next < phrase->tokens.count && !row->is_bracketed &&
           is_side_by_side(phrase, first, &phrase->tokens.at[*next]));
  return NQ_OK;
}

// Numbers may explain a row of marks, as in ". Q . .   2 0 1 1". One alone is a label.
static const nq_token *before_annotation(const nq_phrase *phrase, const nq_token *first,
                                         const nq_token *last) {
  if (phrase->count_of[NQ_NUMBER] < NQ_SMALLEST_SIZE) return last;
  const nq_token *end = first;
  while (end <= last && end->kind == NQ_MARKS) end++;
  return end - first >= NQ_SMALLEST_SIZE && end - first <= last + 1 - end ? end - 1 : last;
}

static nq_status take_spaced(nq_host *host, const nq_phrase *phrase, nq_fragment *row) {
  const nq_token *first = phrase->tokens.at, *last = first + phrase->tokens.count - 1;
  bool has_narrow_cells = false;
  for (const nq_token *token = first; token <= last; token++) {
    if (token->joint == ':') first = token; // what stands before is a label or a prompt
    has_narrow_cells |= token->kind == NQ_MARKS && token->length == 1 && !phrase->has_bars;
  }
  last = before_annotation(phrase, first, last);
  // Where free squares show, an empty field at either end is padding.
  if (!phrase->has_bars && phrase->count_of[NQ_MARKS] + phrase->count_of[NQ_NUMBER] > 2) {
    while (first < last && first->kind == NQ_BLANK) first++;
    while (first < last && last->kind == NQ_BLANK) last--;
  }
  for (const nq_token *token = first; token <= last; token++) {
    bool is_run_together = token->kind == NQ_MARKS && token->symbol == 'Q' && token->length > 1;
    if (has_narrow_cells && is_run_together) // as in ". . Q. ."
      NQ_TRY(unpack_cells(host, row, token));
    else
      NQ_TRY_PUSH(host, &row->cells, token_as_cell(token));
  }
  row->labels[0] = label_of(first + (first < last && first->kind == NQ_BLANK));
  row->labels[1] = label_of(last - (first < last && last->kind == NQ_BLANK));
  return NQ_OK;
}

// Most rows are one Q among like cells. With the Q lifted off, such a row equals itself shifted.
static bool is_usual_row(nq_fragment *row) {
  char *cells = row->cells.at;
  size_t count = row->cells.count;
  char *queen = count < NQ_SMALLEST_SIZE ? NULL : memchr(cells, 'Q', count);
  if (!queen) return false;
  *queen = row->symbol = cells[queen == cells];
  bool is_usual = row->symbol != 'Q' && memcmp(cells, cells + 1, count - 1) == 0;
  *queen = 'Q';
  return is_usual;
}

// A row has a Q, or a symbol that stands once. Without either it is empty, or only a drawn line.
static nq_fragment_kind kind_of_cells(nq_fragment *row, bool is_packed_row, bool is_in_prose) {
  if (is_usual_row(row)) return NQ_GRID_ROW;
  nq_tally tally = {0};
  nq_tally_cells(&tally, row->cells.at, row->cells.count);
  int commonest = 0;
  bool has_queen = false, has_single = false, is_drawn = true;
  for (int kind = 0; kind < tally.kinds; kind++) {
    char symbol = tally.symbols[kind];
    bool may_be_labels = nq_is_digit(tally.symbols[commonest]); // those lose a tie
    if (tally.counts[kind] + may_be_labels > tally.counts[commonest]) commonest = kind;
    has_queen |= symbol == 'Q';
    has_single |= tally.counts[kind] == 1 && symbol != ' ';
    is_drawn &= nq_is_one_of(symbol, " -=+_:~^*#/\\") || (uint8_t)symbol >= NQ_FOREIGN_SYMBOLS;
  }
  row->symbol = tally.symbols[commonest];
  bool is_short = NQ_SMALLEST_SIZE > row->cells.count;
  if (has_queen && is_packed_row && is_short) return NQ_GRID_ROW;
  if (tally.counts[commonest] < 2 || tally.kinds == NQ_MOST_SYMBOLS) return NQ_NO_FRAGMENT;
  if (row->symbol == '1' && (is_short || tally.kinds > 2)) return NQ_NO_FRAGMENT; // "A 4 x 4"
  if (has_queen) return NQ_GRID_ROW;
  bool has_odd_one = (size_t)tally.counts[commonest] == row->cells.count - 1;
  if (is_in_prose && !has_odd_one) return NQ_NO_FRAGMENT; // such as "i.e." or "-----"
  if (has_single) return is_short ? NQ_NO_FRAGMENT : NQ_GRID_ROW;
  return is_drawn ? NQ_RULE : NQ_GRID_ROW;
}

nq_status nq_row_from_marks(nq_host *host, const nq_phrase *phrase, size_t *next,
                            nq_fragment *row) {
  skip_to_packed(phrase, next);
  bool is_packed_row = *next < phrase->tokens.count;
  NQ_TRY(is_packed_row ? take_packed(host, phrase, next, row) : take_spaced(host, phrase, row));
  row->kind = kind_of_cells(row, is_packed_row, phrase->is_in_prose);
  return NQ_OK;
}
