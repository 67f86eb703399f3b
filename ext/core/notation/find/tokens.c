#include <string.h>

#include "core/base/bits.h"
#include "core/notation/find/scanner.h"
#include "core/notation/numbers.h"

enum { LONGEST_WORD = 64 }; // that may follow a row without a space

static bool ends_token(char c) {
  static const bool ends[256] = {
      [0] = 1,   [' '] = 1, ['\n'] = 1, ['"'] = 1, ['\''] = 1, ['`'] = 1, [','] = 1, [';'] = 1,
      ['|'] = 1, ['['] = 1, [']'] = 1,  ['('] = 1, [')'] = 1,  ['{'] = 1, ['}'] = 1};
  return ends[(uint8_t)c];
}

static bool is_any_letter(char c) {
  return nq_is_letter(c) || ((uint8_t)c >= NQ_FOREIGN_LETTERS && (uint8_t)c < NQ_FOREIGN_SYMBOLS);
}

bool nq_spells(const nq_token *token, const char *word) {
  for (int i = 0; i < token->length; i++)
    if (!word[i] || (token->start[i] | 0x20) != word[i]) return false;
  return !word[token->length];
}

static const char *end_token(nq_token *token, nq_token_kind kind, const char *end) {
  token->kind = (uint8_t)kind;
  token->length = (int)(end - token->start);
  return end;
}

static bool starts_number(const char *at) { return nq_is_digit(at[*at == '-']); }

static const char *scan_signed_number(const char *at, nq_token_kind kind, nq_token *token) {
  nq_number number = nq_scan_number(at + (*at == '-'));
  token->value = *at == '-' ? -number.value : number.value;
  return end_token(token, number.is_whole ? kind : NQ_WORD, number.end);
}

// Letters make a word if they differ, unless they are as few and as repeated as in xxQx or OXQX.
static const char *scan_word_or_marks(nq_token *token, bool may_be_square) {
  const char *start = token->start, *end = start;
  uint64_t letters = 0;
  bool has_queen = false, may_be_name = is_any_letter(*start);
  for (; !ends_token(*end) && !nq_is_digit(*end) && end - start < NQ_LONGEST_STRETCH; end++) {
    if (may_be_name && (*end == ':' || *end == '=')) break;
    if (is_any_letter(*end)) letters |= nq_bit(*end & 63);
    has_queen |= *end == 'Q' || *end == 'q';
  }
  ptrdiff_t length = end - start;
  bool is_one_letter = nq_is_letter(end[-1]) && (length == 1 || (length == 2 && *start == 'Q'));
  if (may_be_square && is_one_letter && nq_is_digit(*end)) {
    token->symbol = end[-1];
    return scan_signed_number(end, NQ_SQUARE, token);
  }
  token->symbol = (char)(has_queen ? 'Q' : start[length / 2]);
  bool has_u = letters & nq_bit('u' & 63); // as "Queen" has
  int most_letters = length < NQ_SMALLEST_SIZE ? 1 : 2 + (has_queen && !has_u);
  if (!letters || nq_size(letters) <= most_letters) return end_token(token, NQ_MARKS, end);
  end_token(token, NQ_WORD, end);
  if (nq_spells(token, "true") || nq_spells(token, "false")) {
    token->symbol = *start;
    end_token(token, NQ_MARKS, start + 1);
  } else if (nq_spells(token, "null") || nq_spells(token, "none")) {
    token->value = NQ_NO_NUMBER;
    token->kind = NQ_NUMBER;
  }
  if (token->kind != NQ_WORD) return end;
  // A word may follow a row without a line end between, as in "..Q.Total".
  const char *word = start + strspn(start, ".-_*Q");
  word -= word > start && word[-1] == 'Q' && nq_is_one_of(*word, "uU");
  if (word == start || end - word > LONGEST_WORD) return end; // the rest is scanned again
  token->symbol = (char)(memchr(start, 'Q', (size_t)(word - start)) ? 'Q' : *start);
  return end_token(token, NQ_MARKS, word);
}

// Each of the next seven returns NULL if the token is not of its kind.

// Two short cuts for the commonest tokens, such as 12 and ..Q., which need no search for words.
static const char *scan_plain_number(const char *at, nq_token *token) {
  int value = 0;
  for (; nq_is_digit(*at) && value < NQ_MAX_HUGE_N / 10; at++) value = 10 * value + (*at - '0');
  if (!ends_token(*at)) return NULL;
  token->value = value;
  return end_token(token, NQ_NUMBER, at);
}

static const char *scan_dots_and_queens(const char *at, nq_token *token) {
  const char *end = at;
  while (*end == '.' && end - at < NQ_LONGEST_STRETCH) end++;
  token->symbol = (char)(*end == 'Q' ? *end++ : '.');
  while (*end == '.' && end - at < NQ_LONGEST_STRETCH) end++;
  return end > at && ends_token(*end) ? end_token(token, NQ_MARKS, end) : NULL;
}

// FEN, and rows such as 0Q00 or ..1., are one token although they mix digits and marks.
static const char *scan_mixed_token(const char *at, nq_token *token) {
  size_t length = strspn(at, "0123456789Qq/._-*#xX"), slashes = 0, zeros = 0, digits = 0;
  if (length < NQ_SMALLEST_SIZE || !ends_token(at[length])) return NULL;
  for (size_t i = 0; i < length; i++) {
    slashes += at[i] == '/' && at[i + 1] != '/';
    zeros += at[i] == '0';
    digits += nq_is_digit(at[i]);
  }
  bool has_queen = memchr(at, 'Q', length) || memchr(at, 'q', length);
  if (has_queen && slashes >= NQ_SMALLEST_SIZE - 1)
    return end_token(token, NQ_NOTATION, at + length);
  bool has_zeros_for_free = zeros == length - 1 && (has_queen || strspn(at, "0*#xX") == length);
  bool has_one_for_queen = digits == 1 && memchr(at, '1', length);
  if (!has_zeros_for_free && !has_one_for_queen) return NULL;
  token->symbol = has_queen ? 'Q' : '1';
  return end_token(token, NQ_MARKS, at + length);
}

// As in a2b4c1d3. Like any broken board it may have a few strays, but a hexadecimal hash has many.
static const char *scan_joined_squares(const char *at, nq_token *token) {
  int squares = 0, strays = 0;
  const char *end = at;
  for (; nq_is_letter(end[0]) && nq_is_digit(end[1]); squares++)
    end += 1 + strspn(end + 1, NQ_DIGITS);
  while (at++ < end) strays += nq_take_label(&at) > squares + 1;
  bool is_board = squares >= NQ_SMALLEST_SIZE && 4 * strays <= squares && !nq_is_letter(*end);
  return is_board ? end_token(token, NQ_NOTATION, end) : NULL;
}

// An object with other keys, or without pairs, is left to be read by its shape.
static const char *scan_json_squares(const char *at, nq_token *token) {
  size_t length = 1 + strspn(at + 1, "[], \n0123456789:\"'nqueensblocked");
  const char *list = memchr(at, '[', length);
  if (at[length] != '}' || !list || !memchr(at, 'q', length)) return NULL;
  if (list[1 + strspn(list + 1, " \n")] != '[') return NULL;
  return end_token(token, NQ_NOTATION, at + length + 1);
}

// A spreadsheet's error holds a place in a list. So do NaN and its kin, but at its end they may be
// padding, and in a first field a label. The first two are also words, unless a separator follows.
static const char *scan_missing_value(const char *line, const char *at, nq_token *token) {
  enum { WORDS = 2, LONGEST_NAME = 8 };
  static const char *const names[] = {"na",   "inf",     "nan",    "-nan",  "n/a",   "infinity",
                                      "#n/a", "#div/0!", "#name?", "#num!", "#ref!", "#value!"};
  const char *end = at;
  while (!ends_token(*end) && end - at <= LONGEST_NAME) end++;
  end_token(token, NQ_NUMBER, end);
  for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
    if (!nq_spells(token, names[i]) || (i < WORDS && !nq_is_one_of(*end, ",;|]"))) continue;
    const char *next = end + strspn(end, " ,;|");
    bool may_be_label = at == line && *end != ' ';
    if (*at != '#' && (may_be_label || (!nq_is_digit(*next) && *next != ']'))) break;
    token->value = NQ_NO_NUMBER;
    return end;
  }
  return NULL;
}

// Tokens with brackets of their own: JSON squares, NumPy's np.int64(3), and the cells [Q] and [ ].
static const char *scan_bracketed_token(const char *at, nq_token *token) {
  if (*at == '{') return scan_json_squares(at, token);
  if (*at == 'n' && strncmp(at, "np.int", strlen("np.int")) == 0) {
    const char *opener = at + strlen("np.int") + strspn(at + strlen("np.int"), NQ_DIGITS);
    if (*opener != '(' || !starts_number(opener + 1)) return NULL;
    const char *end = scan_signed_number(token->start = opener + 1, NQ_NUMBER, token);
    return end + (*end == ')');
  }
  if (*at != '[' && *at != '(') return NULL;
  const char *cell = at + 1 + strspn(at + 1, " "), *closer = cell;
  if (!ends_token(*cell) && !nq_is_digit(*cell)) closer += 1 + strspn(cell + 1, " ");
  if (*closer != ']' && *closer != ')') return NULL;
  token->start = cell;
  token->symbol = *cell;
  end_token(token, closer == cell ? NQ_BLANK : NQ_MARKS, cell + 1);
  return closer + 1;
}

const char *nq_scan_token(const char *line, const char *at, nq_token *token) {
  token->start = at;
  token->value = (int)(at - line);
  const char *end =
      nq_is_digit(*at) ? scan_plain_number(at, token) : scan_dots_and_queens(at, token);
  if (!end) end = scan_bracketed_token(at, token);
  if (end) return end;
  if (ends_token(*at)) return end_token(token, NQ_BRACKET, at + 1);

  bool stands_apart = at == line || ends_token(at[-1]) || at[-1] == ':' || at[-1] == '=';
  if (stands_apart && nq_is_one_of(*at, "nNiI#-") && (end = scan_missing_value(line, at, token)))
    return end;
  bool follows_number = !stands_apart && nq_is_digit(at[-1]);
  bool is_number = stands_apart ? starts_number(at) : nq_is_digit(*at);
  end = is_number ? scan_signed_number(at, NQ_NUMBER, token)
                  : scan_word_or_marks(token, !follows_number);
  bool may_be_mixed =
      !ends_token(*end) || token->kind == NQ_SQUARE || memchr(at, '/', (size_t)(end - at));
  const char *mixed_end = stands_apart && may_be_mixed ? scan_mixed_token(at, token) : NULL;
  if (!mixed_end && stands_apart && token->kind == NQ_SQUARE)
    mixed_end = scan_joined_squares(at, token);
  if (mixed_end) return mixed_end;

  bool is_wedged = follows_number && nq_is_digit(*end);
  bool is_arrow = end - at > 1 && end[-1] == '>' && nq_is_one_of(end[-2], "-=");
  if (token->kind == NQ_MARKS && (is_wedged || is_arrow)) token->kind = NQ_JOINT;
  return end;
}
