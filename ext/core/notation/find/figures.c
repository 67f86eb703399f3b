// A phrase that is no row keeps only its figures, and those are of one of three kinds:
//
//   1. b4 d3 a2 c1      Q1: b4      (b, 4)      names of squares, without their labels
//   2413 -> 3142        0100 0001               whole lists or rows, packed into digits
//   1 3 0 2             q1=2 q2=4   R1 C2       numbers, which letters may adorn
#include <string.h>

#include "core/base/bits.h"
#include "core/notation/find/fragments.h"

// As in (b, 4) or b-4.
static bool is_file_letter(const nq_token *token) {
  return token->kind == NQ_MARKS && nq_is_letter(*token->start) && token->symbol != 'Q' &&
         token->length <= 1 + (token->start[1] == '-');
}

// The dots in a list that was cut short, as in [1,3,5,2,4|...], are kept as a row without a queen.
// Returns how many of the figures are squares.
static size_t drop_marks(nq_phrase *phrase) {
  nq_token *tokens = phrase->tokens.at;
  size_t kept = 0, squares = 0;
  nq_token before = {.kind = NQ_BLANK};
  for (size_t i = 0; i < phrase->tokens.count; i++) {
    bool is_dots = tokens[i].kind == NQ_MARKS && tokens[i].length == 3 && tokens[i].symbol == '.';
    if (is_dots && kept > 1 && phrase->ender == ']')
      tokens[i] = (nq_token){tokens[i].start, .line = tokens[i].line, .value = NQ_NO_NUMBER,
                             .kind = NQ_NUMBER, .joint = tokens[kept - 1].joint};
    if (tokens[i].kind == NQ_NUMBER && tokens[i].joint != ':' && is_file_letter(&before)) {
      tokens[i].kind = NQ_SQUARE;
      tokens[i].symbol = *before.start;
      tokens[i].joint = before.joint;
    }
    before = tokens[i];
    squares += tokens[i].kind == NQ_SQUARE;
    if (tokens[i].kind == NQ_NUMBER || tokens[i].kind == NQ_SQUARE) tokens[kept++] = tokens[i];
  }
  phrase->tokens.count = kept;
  return squares;
}

// Row and column, rank and file, x and y, or i and j.
static bool are_axes(const nq_token *first, const nq_token *second) {
  const char letters[] = {(char)(first->symbol | 0x20), (char)(second->symbol | 0x20), '\0'};
  return first->kind == NQ_SQUARE && strstr("rc rf xy ij", letters);
}

// A label comes before its square, and a variable before its value.
static bool are_names(const nq_phrase *phrase, size_t squares) {
  size_t numbers = phrase->tokens.count - squares;
  const nq_token *last = &phrase->tokens.at[phrase->tokens.count - 1];
  if (last->kind != NQ_SQUARE || phrase->is_heading) return squares > numbers + 1;
  bool has_two_letters = squares == 2 || (squares > 2 && last[-2].symbol == last->symbol);
  return squares + 1 >= numbers && !(has_two_letters && are_axes(last - 1, last));
}

static void drop_labels(nq_phrase *phrase) {
  nq_token *tokens = phrase->tokens.at;
  size_t count = phrase->tokens.count, kept = 0;
  for (size_t i = 0; i < count; i++) {
    bool is_label = i + 1 < count && tokens[i + 1].joint == ':' && tokens[i + 1].kind == NQ_SQUARE;
    if (tokens[i].kind == NQ_SQUARE && !is_label) tokens[kept++] = tokens[i];
  }
  phrase->tokens.count = kept;
}

bool nq_may_be_packed(const nq_token *token) {
  return token->length >= NQ_SMALLEST_SIZE &&
         strspn(token->start, NQ_DIGITS) == (size_t)token->length;
}

// No other number starts with 0, and few have just the digits from 0 or from 1, once each.
static bool looks_packed(const nq_token *token) {
  if (!nq_may_be_packed(token)) return false;
  uint64_t digits = 0;
  for (int i = 0; i < token->length; i++) digits |= nq_bit(token->start[i] - '0');
  uint64_t lowest = digits >> !(digits & 1);
  return *token->start == '0' || (nq_size(digits) == token->length && !(lowest & (lowest + 1)));
}

// Apart from a label, all are equally long and half look packed, unlike a large board's columns.
static bool are_packed(const nq_phrase *phrase) {
  const nq_token *first = phrase->tokens.at, *last = first + phrase->tokens.count - 1;
  if (last == first || last[-1].length != last->length) return false;
  size_t packed = 0;
  for (const nq_token *token = first + (first->length != last->length); token <= last; token++) {
    if (token->length != last->length) return false;
    packed += looks_packed(token);
  }
  return 2 * packed >= phrase->tokens.count - (first->length != last->length);
}

nq_taking nq_keep_figures(nq_phrase *phrase, bool follows_pair) {
  size_t squares = drop_marks(phrase);
  if (phrase->tokens.count == 0) return NQ_AS_NUMBERS;
  if (!are_names(phrase, squares)) // on a large board, (1234, 3142) is just one more pair
    return !follows_pair && are_packed(phrase) ? NQ_AS_DIGITS : NQ_AS_NUMBERS;
  drop_labels(phrase);
  return NQ_AS_NAMES;
}
