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

#include "core/notation/numbers.h"

static size_t run_length(const nq_token *tokens, size_t left) {
  if (left < 3) return left;
  char joint = tokens[1].joint;
  if (joint == '_' && tokens[2].joint == ':') return 2; // a solver's variable, as x_0_1 = 1
  if (tokens[2].joint != joint) return left > 3 && tokens[3].joint == joint ? 2 : 1;
  size_t length = 3;
  while (length < left && tokens[length].joint == joint) length++;
  return length;
}

// Digits without spaces, as in 15863724 or 0100, unless they look more like a count or a time.
static nq_status take_digits(nq_host *host, nq_fragments *fragments, const nq_token *token,
                             nq_fragment *fragment) {
  int length = token->length;
  bool is_long = length >= NQ_LONGER_THAN_A_COUNT || *token->start == '0';
  bool may_be_count =
      fragments->phrase.is_in_prose && !is_long && fragments->taken_as != NQ_AS_DIGITS;
  if (may_be_count || !nq_may_be_packed(token)) return NQ_OK;
  for (int i = 0; i < length; i++)
    NQ_TRY(nq_squares_add(host, &fragment->numbers, i, token->start[i] - '0'));
  fragment->style = NQ_PACKED_STYLE;
  if (length <= NQ_MOST_UNSEPARATED_COLUMNS) fragment->kind = NQ_NUMBER_LIST;
  return strspn(token->start, "01") == (size_t)length ? nq_row_from_numbers(host, fragment) : NQ_OK;
}

// "[0]" at the end of a line is the smallest board, and so is "[1]" if n is 1. "x[0]" is code.
static bool is_board_of_one(const nq_fragments *fragments, const nq_token *token) {
  const nq_phrase *phrase = &fragments->phrase;
  const char *line = fragments->scanner.lines.text.at, *rest = fragments->scanner.at;
  if (phrase->opener != '[' || phrase->ender != ']' || phrase->tokens.count > 1) return false;
  if (fragments->n > 1 || (token->value != 0 && token->value != fragments->n)) return false;
  if (fragments->line_has_fragment || fragments->loose.count > 1 || rest[strspn(rest, " ]);,.")])
    return false;
  bool is_index =
      token->start[-1] != '[' || (token->start - line > 1 && !nq_is_one_of(token->start[-2], " ["));
  return fragments->n == 1 || (!is_index && !strchr(line, '='));
}

static nq_status end_list(nq_host *host, nq_fragment *fragment) {
  fragment->kind = NQ_NUMBER_LIST;
  return fragment->numbers.count == 1 ? NQ_OK : nq_row_from_numbers(host, fragment);
}

static nq_status take_numbers(nq_host *host, nq_fragments *fragments, nq_fragment *fragment) {
  const nq_phrase *phrase = &fragments->phrase;
  const nq_token *run = phrase->tokens.at + fragments->next;
  size_t left = phrase->tokens.count - fragments->next;
  size_t length = fragments->taken_as == NQ_AS_DIGITS ? 1 : run_length(run, left);
  fragments->next += length;
  fragment->line = run->line;
  if (length == 1 && !is_board_of_one(fragments, run)) {
    NQ_TRY(take_digits(host, fragments, run, fragment));
    nq_loose_number number = {run->value, run->line, phrase->place, phrase->word,
                              fragment->is_bracketed};
    if (!fragment->kind) NQ_TRY_PUSH(host, &fragments->loose, number);
    return NQ_OK;
  }
  if (length == 2 && nq_is_one_of(run[1].joint, "x.")) return NQ_OK; // 8x8 or 1..8
  fragment->style =
      (uint8_t)run[length - 1].joint + (fragment->is_bracketed ? NQ_BRACKETED_STYLE : 0U);
  // Three fields are a board's number, a row and a column, as in a table. With only spaces
  // between them, it takes a heading to tell them from a short list.
  bool has_fields = length == 3 && (run[1].joint != ' ' || fragments->scanner.leading_axis);
  bool is_table_row =
      has_fields && !fragment->is_bracketed && fragment->style != fragments->list_style;
  if (length == 2 || is_table_row) {
    fragment->kind = fragment->is_bracketed ? NQ_PAIR : NQ_LOOSE_PAIR;
    fragment->square = (nq_square){run[length - 2].value, run[length - 1].value};
    return NQ_OK;
  }
  for (size_t i = 0; i < length; i++)
    NQ_TRY(nq_squares_add(host, &fragment->numbers, (int)i, run[i].value));
  fragments->list_style = fragment->style;
  return end_list(host, fragment);
}

static nq_status take_name(nq_fragments *fragments, nq_fragment *fragment) {
  const nq_token *name = &fragments->phrase.tokens.at[fragments->next++];
  fragment->kind = NQ_NAMED;
  fragment->square = (nq_square){name->value, nq_letter_index(name->symbol)};
  return NQ_OK;
}

static nq_status take_excerpt(nq_host *host, nq_fragments *fragments, nq_fragment *fragment) {
  const nq_token *token = &fragments->phrase.tokens.at[fragments->next++];
  if (token->kind != NQ_NOTATION) return NQ_OK;
  NQ_TRY(NQ_RESERVE(host, &fragment->cells, (size_t)token->length));
  memcpy(fragment->cells.at, token->start, fragment->cells.count = (size_t)token->length);
  fragment->kind = NQ_EXCERPT;
  return NQ_OK;
}

// Marks that make no row may still adorn numbers, as in "- 2 4 1 3 *".
static nq_status take_row(nq_host *host, nq_fragments *fragments, nq_fragment *fragment) {
  nq_phrase *phrase = &fragments->phrase;
  bool is_first = fragments->next == 0;
  NQ_TRY(nq_row_from_marks(host, phrase, &fragments->next, fragment));
  int numbers = phrase->count_of[NQ_NUMBER] + phrase->count_of[NQ_SQUARE];
  bool is_list = numbers >= NQ_SMALLEST_SIZE && fragment->symbol != '0' &&
                 !memchr(fragment->cells.at, 'Q', fragment->cells.count);
  if (!is_first || numbers == 0 || (fragment->kind == NQ_GRID_ROW && !is_list)) return NQ_OK;
  fragment->kind = NQ_NO_FRAGMENT;
  fragments->next = 0;
  fragments->taken_as = nq_keep_figures(phrase, fragments->follows_pair);
  return NQ_OK;
}

static const nq_token *first_marks(const nq_phrase *phrase) {
  const nq_token *token = phrase->tokens.at;
  while (token->kind != NQ_MARKS) token++;
  return token;
}

static nq_status take_lone_mark(nq_fragments *fragments, nq_fragment *fragment) {
  const nq_token *token = first_marks(&fragments->phrase);
  fragments->next = fragments->phrase.tokens.count;
  fragment->kind = NQ_LONE_MARK;
  fragment->style = (uint8_t)(fragment->symbol = token->symbol);
  fragment->square.col = token->value;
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
  return (!phrase->opener && !phrase->ender) ||
         (mark->symbol == 'Q' && (phrase->ender == ']' || n == 1));
}

// The shell wraps a long `board` of nqueens_boards, so that its `cols` come in the middle of it.
// They say it all.
static bool is_wrapped_board(nq_fragments *fragments) {
  const nq_phrase *phrase = &fragments->phrase;
  bool has_marks = phrase->count_of[NQ_MARKS] > 0;
  if (phrase->opener == '[' && phrase->ender == '[' && phrase->has_quotes && has_marks)
    fragments->is_wrapped = nq_is_digit(*fragments->scanner.at);
  bool is_wrapped = fragments->is_wrapped && has_marks;
  fragments->is_wrapped &= fragments->scanner.depth > 0;
  return is_wrapped;
}

// Scans the next phrase, and chooses how its tokens will be taken.
static nq_status start_phrase(nq_host *host, nq_fragments *fragments) {
  nq_phrase *phrase = &fragments->phrase;
  NQ_TRY(nq_scan_phrase(host, &fragments->scanner, phrase));
  const int *count_of = phrase->count_of;
  fragments->next = 0;
  if (is_wrapped_board(fragments)) {
    phrase->tokens.count = 0;
  } else if (count_of[NQ_NOTATION]) {
    fragments->taken_as = NQ_AS_EXCERPTS;
  } else if (is_lone_mark(phrase, fragments->n)) {
    fragments->taken_as = NQ_AS_LONE_MARK;
  } else if (count_of[NQ_MARKS] || (count_of[NQ_BLANK] > 2 && count_of[NQ_NUMBER] < 3)) {
    fragments->taken_as = NQ_AS_ROWS;
  } else {
    fragments->taken_as = nq_keep_figures(phrase, fragments->follows_pair);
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
static nq_status take_loose(nq_host *host, nq_fragments *fragments, nq_fragment *fragment) {
  const nq_loose_number *loose = fragments->loose.at;
  size_t count = fragments->loose.count,
         first = fragments->next_loose ? fragments->next_loose : count % 2;
  bool has_words = fragments->phrase.is_in_prose;
  fragment->line = loose[first % count].line;
  fragment->place = loose[first % count].place;
  fragment->is_bracketed = false;
  bool is_list = count >= NQ_SMALLEST_SIZE && !fragments->next_loose &&
                 loose[count - 1].is_bracketed == loose[count - 2].is_bracketed && // not q[1]=2
                 (!has_words || are_wrapped_alike(loose, count));
  fragments->next_loose = count;
  if (count == 1) {
    fragment->kind = has_words ? NQ_NO_FRAGMENT : NQ_LONE_NUMBER;
    fragment->square.col = loose->value;
  } else if (is_list) {
    for (size_t i = 0; i < count; i++)
      NQ_TRY(nq_squares_add(host, &fragment->numbers, (int)i, loose[i].value));
    return end_list(host, fragment);
  } else {
    fragment->kind = NQ_LOOSE_PAIR;
    fragment->square = (nq_square){loose[first].value, loose[first + 1].value};
    fragment->style = loose[first + 1].word;
    fragments->next_loose = first + 2;
  }
  return NQ_OK;
}

static void clear_fragment(const nq_fragments *fragments, nq_fragment *fragment) {
  const nq_phrase *phrase = &fragments->phrase;
  fragment->numbers.count = fragment->cells.count = fragment->style = 0;
  fragment->labels[0] = fragment->labels[1] = NQ_NO_LABEL;
  fragment->line = phrase->tokens.count ? phrase->tokens.at->line : 0;
  fragment->place = phrase->place;
  fragment->record = fragments->scanner.record;
  fragment->is_bracketed = nq_is_opener(phrase->opener) && nq_is_closer(phrase->ender);
  fragment->is_barred = phrase->has_bars;
}

static nq_status take_fragment(nq_host *host, nq_fragments *fragments, nq_fragment *fragment) {
  switch (fragments->taken_as) {
  case NQ_AS_EXCERPTS: return take_excerpt(host, fragments, fragment);
  case NQ_AS_LONE_MARK: return take_lone_mark(fragments, fragment);
  case NQ_AS_ROWS: return take_row(host, fragments, fragment);
  case NQ_AS_NAMES: return take_name(fragments, fragment);
  default: return take_numbers(host, fragments, fragment);
  }
}

static nq_status next_fragment(nq_host *host, nq_fragments *fragments, nq_fragment *fragment) {
  const nq_phrase *phrase = &fragments->phrase;
  for (fragment->kind = NQ_NO_FRAGMENT; !fragment->kind;) {
    bool ends_record =
        !phrase->ender || phrase->ender == '}' || fragments->loose.count >= NQ_LONGEST_STRETCH;
    if (fragments->next < phrase->tokens.count) {
      clear_fragment(fragments, fragment);
      NQ_TRY(take_fragment(host, fragments, fragment));
      fragments->line_has_fragment |= fragment->kind != NQ_NO_FRAGMENT;
    } else if (ends_record && !fragments->line_has_fragment &&
               fragments->next_loose < fragments->loose.count) {
      clear_fragment(fragments, fragment);
      NQ_TRY(take_loose(host, fragments, fragment));
    } else {
      if (ends_record) fragments->next_loose = fragments->loose.count = 0;
      fragments->line_has_fragment &= !ends_record;
      if (nq_is_scanned(&fragments->scanner)) break;
      NQ_TRY(start_phrase(host, fragments));
    }
  }
  fragments->follows_pair = fragment->kind == NQ_PAIR || fragment->kind == NQ_LOOSE_PAIR;
  if (fragments->scanner.leading_axis == 'c' && fragments->follows_pair)
    fragment->square = (nq_square){fragment->square.col, fragment->square.row};
  return nq_stopped(host, NQ_CHARACTER_COST * (fragment->cells.count + fragment->numbers.count))
             ? NQ_STOPPED
             : NQ_OK;
}

// Between bars, rules also pad tall cells. There an empty row must keep the step of those above.
static bool may_be_empty_row(const nq_fragment *rule, const nq_fragment *above, int step) {
  return nq_is_row_or_rule(above) && rule->cells.count == above->cells.count &&
         rule->symbol == above->symbol && (!above->is_barred || rule->place - above->place == step);
}

nq_status nq_advance(nq_host *host, nq_fragments *fragments) {
  nq_fragment used = fragments->current, *current = &fragments->current, *ahead = &fragments->ahead;
  *current = *ahead;
  *ahead = used;
  int step = nq_is_row_or_rule(&used) ? current->place - used.place : 0;
  do NQ_TRY(next_fragment(host, fragments, ahead));
  while (ahead->kind == NQ_RULE && !may_be_empty_row(ahead, current, step));
  return NQ_OK;
}
