// Numbers belong together while the same joint parts them. That one rule tells these apart:
//
//   1 3 0 2; 2 0 3 1      two lists
//   0,1 1,3 2,0 3,2       four pairs, as in 0:1, 1:3 or 1/2, 2/4
//   7: 1 3 0 2            a label and a list, since the colon does not come again
//
// A number that stands alone waits for the end of its line. If the line held nothing better, its
// loose numbers pair up, as in "Queen 0 stands in column 1".
#include "core/notation/find/fragments.h"

#include <string.h>

// Matrices may stand side by side, with a bar between. A whole one may also stand on a line.
static bool are_side_by_side(const nq_token *tokens, size_t length, size_t left) {
  if (tokens[length].joint != '|' || left % length || left % (length * length) == 0) return false;
  while (left > 0 && (tokens[left - 1].value == 0 || tokens[left - 1].value == 1)) left--;
  return left == 0;
}

static size_t run_length(const nq_token *tokens, size_t left, bool is_first) {
  if (left < 3) return left;
  char joint = tokens[1].joint;
  if (joint == '_' && tokens[2].joint == ':') return 2; // a solver's variable, as x_0_1 = 1
  if (tokens[2].joint != joint) return left > 3 && tokens[3].joint == joint ? 2 : 1;
  size_t length = 3;
  while (length < left && tokens[length].joint == joint) length++;
  return is_first && length < left && are_side_by_side(tokens, length, left) ? left : length;
}

// Digits without spaces, as in 15863724 or 0100, unless they look more like a count or a time.
static nq_status take_digits(nq_host *host, nq_fragments *in, const nq_token *token,
                             nq_fragment *out) {
  int length = token->length;
  bool is_long = length >= NQ_LONGER_THAN_A_COUNT || *token->start == '0';
  bool may_be_count = in->phrase.is_in_prose && !is_long && in->taken_as != NQ_AS_DIGITS;
  if (may_be_count || !nq_may_be_packed(token)) return NQ_OK;
  for (int i = 0; i < length; i++)
    NQ_TRY(nq_squares_add(host, &out->numbers, i, token->start[i] - '0'));
  out->style = NQ_PACKED_STYLE;
  out->square.col = token->value;
  if (length <= NQ_MOST_UNSEPARATED_COLUMNS) out->kind = NQ_NUMBER_LIST;
  return strspn(token->start, "01") == (size_t)length ? nq_list_or_row(host, out) : NQ_OK;
}

// "[0]" at the end of a line is the smallest board, and so is "[1]" if n is 1. "x[0]" is code.
static bool is_board_of_one(const nq_fragments *in, const nq_token *token) {
  const nq_phrase *phrase = &in->phrase;
  const char *line = in->scanner.lines.text.at, *rest = in->scanner.at;
  if (phrase->opener != '[' || phrase->ender != ']' || phrase->tokens.count > 1) return false;
  if (in->n > 1 || (token->value != 0 && token->value != in->n)) return false;
  if (in->line_has_fragment || in->loose.count > 1 || rest[strspn(rest, " ]);,.")]) return false;
  bool is_index =
      token->start[-1] != '[' || (token->start - line > 1 && !nq_is_one_of(token->start[-2], " ["));
  return in->n == 1 || (!is_index && !strchr(line, '='));
}

// A list goes on into the next part of a phrase that was cut. Only the columns of a huge board go
// on for long, and those have many digits.
static nq_status end_list(nq_host *host, nq_fragments *in, char joint, nq_fragment *out) {
  enum { HUGE_COLUMN_DIGITS = 5 };
  nq_phrase *phrase = &in->phrase;
  for (size_t digits = 0; in->next == phrase->tokens.count && phrase->is_cut;) {
    size_t count = out->numbers.count;
    if (count > NQ_MAX_HUGE_N ||
        (count >= NQ_LONGEST_STRETCH && digits / count < HUGE_COLUMN_DIGITS))
      break;
    NQ_TRY(nq_scan_phrase(host, &in->scanner, phrase));
    in->taken_as = nq_keep_figures(phrase, true);
    const nq_token *token = phrase->tokens.at;
    for (in->next = 0; in->next < phrase->tokens.count && token->joint == joint;
         in->next++, token++) {
      NQ_TRY_PUSH(host, &out->numbers, (nq_square){0, token->value});
      digits += (size_t)token->length;
    }
    out->is_bracketed = nq_is_closer(phrase->ender);
  }
  out->style = (uint8_t)joint + (out->is_bracketed ? NQ_BRACKETED_STYLE : 0U);
  in->list_style = out->style;
  if (out->has_fraction) out->style += NQ_MEASURED_STYLE;
  return nq_list_or_row(host, out);
}

static nq_status take_numbers(nq_host *host, nq_fragments *in, nq_fragment *out) {
  const nq_phrase *phrase = &in->phrase;
  const nq_token *run = phrase->tokens.at + in->next;
  size_t left = phrase->tokens.count - in->next;
  size_t length = in->taken_as == NQ_AS_DIGITS ? 1 : run_length(run, left, in->next == 0);
  in->next += length;
  out->line = run->line;
  if (length == 1 && !is_board_of_one(in, run)) {
    NQ_TRY(take_digits(host, in, run, out));
    nq_loose_number number = {run->value, run->line, phrase->place, phrase->word,
                              out->is_bracketed};
    if (!out->kind) NQ_TRY_PUSH(host, &in->loose, number);
    return NQ_OK;
  }
  if (length == 2 && nq_is_one_of(run[1].joint, "x.")) return NQ_OK; // 8x8 or 1..8
  out->style = (uint8_t)run[length - 1].joint + (out->is_bracketed ? NQ_BRACKETED_STYLE : 0U);
  // Three fields are a board's number, a row and a column, as in a table. With only spaces
  // between them, it takes a heading to tell them from a short list.
  bool has_fields = length == 3 && (run[1].joint != ' ' || in->scanner.leading_axis);
  bool is_table_row = has_fields && !out->is_bracketed && out->style != in->list_style;
  if (length == 2 || is_table_row) {
    out->kind = out->is_bracketed ? NQ_PAIR : NQ_LOOSE_PAIR;
    out->square = (nq_square){run[length - 2].value, run[length - 1].value};
    if (is_table_row) out->labels[0] = run->value;
    return NQ_OK;
  }
  for (size_t i = 0; i < length; i++)
    NQ_TRY_PUSH(host, &out->numbers, (nq_square){(int)i, run[i].value});
  return end_list(host, in, run[length - 1].joint, out);
}

static nq_status take_excerpt(nq_host *host, nq_fragments *in, nq_fragment *out) {
  const nq_token *token = &in->phrase.tokens.at[in->next++];
  if (token->kind != NQ_NOTATION) return NQ_OK;
  NQ_TRY(NQ_RESERVE(host, &out->cells, (size_t)token->length));
  memcpy(out->cells.at, token->start, out->cells.count = (size_t)token->length);
  out->kind = NQ_EXCERPT;
  return NQ_OK;
}

// Marks that make no row may still adorn numbers, as in "- 2 4 1 3 *".
static nq_status take_row(nq_host *host, nq_fragments *in, nq_fragment *out) {
  nq_phrase *phrase = &in->phrase;
  bool is_first = in->next == 0;
  NQ_TRY(nq_row_from_marks(host, phrase, &in->next, out));
  int numbers = phrase->count_of[NQ_NUMBER] + phrase->count_of[NQ_SQUARE];
  bool is_list = numbers >= NQ_SMALLEST_SIZE && out->symbol != '0' &&
                 !memchr(out->cells.at, 'Q', out->cells.count);
  if (!is_first || numbers == 0 || (out->kind == NQ_GRID_ROW && !is_list)) return NQ_OK;
  out->kind = NQ_NO_FRAGMENT;
  in->next = 0;
  in->taken_as = nq_keep_figures(phrase, in->follows_pair);
  return NQ_OK;
}

static const nq_token *first_marks(const nq_phrase *phrase) {
  const nq_token *token = phrase->tokens.at;
  while (token->kind != NQ_MARKS) token++;
  return token;
}

// A name such as b4, or a lone mark.
static nq_status take_name_or_mark(nq_fragments *in, nq_fragment *out) {
  bool is_name = in->taken_as == NQ_AS_NAMES;
  const nq_token *token = is_name ? &in->phrase.tokens.at[in->next] : first_marks(&in->phrase);
  in->next = is_name ? in->next + 1 : in->phrase.tokens.count;
  out->kind = is_name ? NQ_NAMED : NQ_LONE_MARK;
  out->square = (nq_square){token->value, is_name ? nq_letter_index(token->symbol) : token->value};
  if (!is_name) out->style = (uint8_t)(out->symbol = token->symbol);
  return NQ_OK;
}

// One mark on its line, with at most a frame and labels. Or ["Q"], which is the smallest board.
static bool is_lone_mark(const nq_phrase *phrase, int n) {
  const int *count_of = phrase->count_of;
  if (count_of[NQ_MARKS] != 1 || count_of[NQ_BLANK] > 2 || count_of[NQ_NUMBER] > 2 ||
      count_of[NQ_SQUARE] || phrase->is_heading)
    return false;
  const nq_token *mark = first_marks(phrase);
  if (mark->symbol == '-') return false;                           // a bullet
  if (phrase->tokens.at->length >= NQ_SMALLEST_SIZE) return false; // too long for a label
  if (mark->length > 1 || (count_of[NQ_NUMBER] == 2 && mark->symbol != 'Q')) return false;
  bool is_board =
      phrase->ender == ']' || (n == 1 && (!phrase->ender || nq_is_closer(phrase->ender)));
  return (!phrase->opener && !phrase->ender) || (mark->symbol == 'Q' && is_board);
}

// The shell wraps a long `board` of nqueens_boards, so that its `cols` come in the middle of it.
// They say it all.
static bool is_wrapped_board(nq_fragments *in) {
  const nq_phrase *phrase = &in->phrase;
  bool has_marks = phrase->count_of[NQ_MARKS] > 0;
  if (phrase->opener == '[' && phrase->ender == '[' && phrase->has_quotes && has_marks)
    in->is_wrapped = nq_is_digit(*in->scanner.at);
  bool is_wrapped = in->is_wrapped && has_marks;
  in->is_wrapped &= in->scanner.depth > 0;
  return is_wrapped;
}

// A letter after a word, at the end of a field, may be a column from 1: "Row 1: column B".
static bool take_letter_as_number(nq_phrase *phrase, size_t numbers_before) {
  nq_token *token = phrase->tokens.at;
  if (phrase->opener != 'w' || phrase->count_of[NQ_MARKS] != 1 || token->kind != NQ_MARKS)
    return false;
  bool ends_field = phrase->tokens.count == 1 ? !phrase->ender : token[1].kind == NQ_BLANK;
  bool is_letter = nq_is_letter(*token->start) && token->length <= 1 + (token->start[1] == '.');
  if (!ends_field || !is_letter || (numbers_before && numbers_before % 2 == 0)) return false;
  token->kind = NQ_NUMBER;
  token->value = 1 + nq_letter_index(*token->start);
  return true;
}

// Scans the next phrase, and chooses how its tokens will be taken.
static nq_status start_phrase(nq_host *host, nq_fragments *in) {
  nq_phrase *phrase = &in->phrase;
  NQ_TRY(nq_scan_phrase(host, &in->scanner, phrase));
  const int *count_of = phrase->count_of;
  bool has_cells = count_of[NQ_MARKS] || (count_of[NQ_BLANK] > 2 && count_of[NQ_NUMBER] < 3);
  in->next = 0;
  if (is_wrapped_board(in)) {
    phrase->tokens.count = 0;
  } else if (count_of[NQ_NOTATION]) {
    in->taken_as = NQ_AS_EXCERPTS;
  } else if (is_lone_mark(phrase, in->n)) {
    in->taken_as = NQ_AS_LONE_MARK;
  } else if (has_cells && !take_letter_as_number(phrase, in->loose.count)) {
    in->taken_as = NQ_AS_ROWS;
  } else {
    in->taken_as = nq_keep_figures(phrase, in->follows_pair);
  }
  return NQ_OK;
}

// As in "Some(1), Some(3)".
static bool are_wrapped_alike(const nq_loose_number *loose, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!loose[i].is_bracketed || loose[i].word != loose->word) return false;
  return true;
}

// Of an odd count of loose numbers, the first is a label. Without words they are a list, in which
// each has its own brackets.
static nq_status take_loose(nq_host *host, nq_fragments *in, nq_fragment *out) {
  const nq_loose_number *loose = in->loose.at;
  size_t count = in->loose.count, first = in->next_loose ? in->next_loose : count % 2;
  bool has_words = in->phrase.is_in_prose;
  out->line = loose[first % count].line;
  out->place = loose[first % count].place;
  out->is_bracketed = false;
  bool is_list = count >= NQ_SMALLEST_SIZE && !in->next_loose &&
                 loose[count - 1].is_bracketed == loose[count - 2].is_bracketed && // not q[1]=2
                 (!has_words || are_wrapped_alike(loose, count));
  in->next_loose = count;
  if (count == 1) {
    out->kind = has_words ? NQ_NO_FRAGMENT : NQ_LONE_NUMBER;
    out->square.col = loose->value;
  } else if (is_list) {
    for (size_t i = 0; i < count; i++)
      NQ_TRY(nq_squares_add(host, &out->numbers, (int)i, loose[i].value));
    return nq_list_or_row(host, out);
  } else {
    out->kind = NQ_LOOSE_PAIR;
    out->square = (nq_square){loose[first].value, loose[first + 1].value};
    out->style = loose[first + 1].word;
    if (first == 1) out->labels[0] = loose->value;
    in->next_loose = first + 2;
  }
  return NQ_OK;
}

static void clear_fragment(const nq_fragments *in, nq_fragment *out) {
  const nq_phrase *phrase = &in->phrase;
  out->numbers.count = out->cells.count = out->style = 0;
  out->labels[0] = out->labels[1] = NQ_NO_LABEL;
  out->line = phrase->tokens.count ? phrase->tokens.at->line : 0;
  out->place = phrase->place;
  out->record = in->scanner.record;
  out->fields = in->scanner.fields;
  out->is_bracketed = nq_is_opener(phrase->opener) && nq_is_closer(phrase->ender);
  out->is_barred = phrase->has_bars;
  out->names_axis = in->scanner.first_axis != 0;
  out->has_fraction = phrase->opener == '.' || phrase->ender == '.';
}

static nq_status take_fragment(nq_host *host, nq_fragments *in, nq_fragment *out) {
  if (in->taken_as == NQ_AS_EXCERPTS) return take_excerpt(host, in, out);
  if (in->taken_as == NQ_AS_LONE_MARK || in->taken_as == NQ_AS_NAMES)
    return take_name_or_mark(in, out);
  return in->taken_as == NQ_AS_ROWS ? take_row(host, in, out) : take_numbers(host, in, out);
}

static nq_status next_fragment(nq_host *host, nq_fragments *in, nq_fragment *out) {
  const nq_phrase *phrase = &in->phrase;
  for (out->kind = NQ_NO_FRAGMENT; !out->kind;) {
    bool ends_record =
        !phrase->ender || phrase->ender == '}' || in->loose.count >= NQ_LONGEST_STRETCH;
    if (in->next < phrase->tokens.count) {
      clear_fragment(in, out);
      NQ_TRY(take_fragment(host, in, out));
      in->line_has_fragment |= out->kind != NQ_NO_FRAGMENT;
    } else if (ends_record && !in->line_has_fragment && in->next_loose < in->loose.count) {
      clear_fragment(in, out);
      NQ_TRY(take_loose(host, in, out));
    } else {
      if (ends_record) in->next_loose = in->loose.count = 0;
      in->line_has_fragment &= !ends_record;
      if (nq_is_scanned(&in->scanner)) break;
      NQ_TRY(start_phrase(host, in));
    }
  }
  in->follows_pair = out->kind == NQ_PAIR || out->kind == NQ_LOOSE_PAIR;
  if (in->scanner.leading_axis == 'c' && in->follows_pair)
    out->square = (nq_square){out->square.col, out->square.row};
  size_t size = out->cells.count + out->numbers.count;
  return nq_stopped(host, NQ_CHARACTER_COST * size) ? NQ_STOPPED : NQ_OK;
}

// Between bars, rules also pad tall cells. There an empty row must keep the step of those above.
static bool may_be_empty_row(const nq_fragment *rule, const nq_fragment *above, int step) {
  return nq_is_row_or_rule(above) && rule->cells.count == above->cells.count &&
         rule->symbol == above->symbol && (!above->is_barred || rule->place - above->place == step);
}

static void swap_fragments(nq_fragment *one, nq_fragment *other) {
  nq_fragment kept = *one;
  *one = *other;
  *other = kept;
}

nq_status nq_advance(nq_host *host, nq_fragments *in) {
  nq_fragment *current = &in->current, *ahead = &in->ahead;
  int step = nq_is_row_or_rule(current) ? ahead->place - current->place : 0;
  swap_fragments(current, ahead);
  do {
    if (in->head == in->tail)
      NQ_TRY(next_fragment(host, in, ahead));
    else
      swap_fragments(ahead, &in->queue.at[in->head++]);
  } while (ahead->kind == NQ_RULE && !may_be_empty_row(ahead, current, step));
  return NQ_OK;
}

nq_status nq_peek(nq_host *host, nq_fragments *in, size_t distance, const nq_fragment **distant) {
  if (in->head >= in->tail - in->head) { // the queue may never run empty, so its front is reused
    for (size_t i = in->head; i < in->tail; i++)
      swap_fragments(&in->queue.at[i - in->head], &in->queue.at[i]);
    in->tail -= in->head;
    in->head = 0;
  }
  while (in->tail + 1 < in->head + distance) {
    if (in->tail == in->queue.count) NQ_TRY_PUSH(host, &in->queue, (nq_fragment){0});
    NQ_TRY(next_fragment(host, in, &in->queue.at[in->tail++]));
  }
  *distant = distance > 1 ? &in->queue.at[in->head + distance - 2] : &in->ahead;
  return NQ_OK;
}

void nq_fragments_free(nq_host *host, nq_fragments *in) {
  for (size_t i = 0; i < in->queue.count; i++) {
    host->release(in->queue.at[i].numbers.at);
    host->release(in->queue.at[i].cells.at);
  }
  void *arrays[] = {in->current.numbers.at, in->current.cells.at,
                    in->ahead.numbers.at,   in->ahead.cells.at,
                    in->queue.at,           in->loose.at,
                    in->phrase.tokens.at,   in->scanner.lines.text.at};
  for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++) host->release(arrays[i]);
}
