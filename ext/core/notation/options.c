//   {"n":8,"marks":[[0,3],[5,null]],"attacked":true,"labels":"index","theme":"print"}
//
// SQLite may be built without its JSON functions, so the object is read here. Its depth is fixed,
// and nothing recurses. It reads what json_object() makes of SQL values: 1 and 0 for true and
// false, 8.0 for 8, and null for an option that is left out.
#include <string.h>

#include "core/notation/write.h"

enum { KEY_N, KEY_MARKS, KEY_ATTACKED, KEY_LABELS, KEY_THEME };

// In the order of the keys above, of nq_labels after its default, and of nq_theme.
static const char *const option_keys[] = {"n", "marks", "attacked", "labels", "theme", NULL};
static const char *const label_names[] = {"chess", "index", "none", NULL};
static const char *const theme_names[] = {"wood", "print", NULL};

enum {
  SHOWN_OPTION_BYTES = 24, // of the text at an error: enough to find the place
  MARK_WORK = 50,          // to read one mark, for nq_stopped
};

typedef struct option_reader {
  nq_host *host;
  const char *at, *end;
  nq_options *options;
  unsigned keys_seen; // a bit for each
} option_reader;

// Tokens. A function that accepts one steps over it and the space after it, or else stays put.

static bool is_option_space(char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; }

static void step_over(option_reader *reader, size_t length) {
  reader->at += length;
  while (reader->at < reader->end && is_option_space(*reader->at)) reader->at++;
}

// Whether the word stands `offset` bytes ahead, in any letter case.
static bool has_word_at(const option_reader *reader, size_t offset, const char *word) {
  if (offset + strlen(word) > (size_t)(reader->end - reader->at)) return false;
  for (const char *at = reader->at + offset; *word; at++, word++)
    if (*word != (*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at)) return false;
  return true;
}

static bool accept_token(option_reader *reader, const char *token) {
  if (!has_word_at(reader, 0, token)) return false;
  step_over(reader, strlen(token));
  return true;
}

// One of the names, in quotes.
static bool accept_name(option_reader *reader, const char *const *names, int *index) {
  for (*index = 0; names[*index]; ++*index) {
    size_t length = strlen(names[*index]);
    if (has_word_at(reader, 0, "\"") && has_word_at(reader, 1, names[*index]) &&
        has_word_at(reader, 1 + length, "\"")) {
      step_over(reader, length + 2);
      return true;
    }
  }
  return false;
}

// A whole number from `min` to `max`.
static bool accept_integer(option_reader *reader, int min, int max, int *integer) {
  const char *at = reader->at, *end = reader->end;
  int64_t value = 0;
  for (; at < end && *at >= '0' && *at <= '9' && value <= max; at++) value = 10 * value + *at - '0';
  if (at == reader->at || value < min || value > max) return false;
  if (at < end && *at == '.')
    for (at++; at < end && *at == '0';) at++;
  if (at < end && !is_option_space(*at) && *at != ',' && *at != ']' && *at != '}') return false;
  *integer = (int)value;
  step_over(reader, (size_t)(at - reader->at));
  return true;
}

// Quotes what stands there instead, as far as it is printable ASCII.
static nq_status options_expected(const option_reader *reader, const char *what) {
  const char *at = reader->at;
  if (at == reader->end) return NQ_FAIL(reader->host, "options: expected %s, found the end", what);
  int shown = 0;
  while (shown < SHOWN_OPTION_BYTES && at + shown < reader->end && at[shown] >= ' ' &&
         at[shown] <= '~')
    shown++;
  if (shown == 0)
    return NQ_FAIL(reader->host, "options: expected %s, found the byte 0x%02x", what,
                   (unsigned char)*at);
  return NQ_FAIL(reader->host, "options: expected %s, found '%.*s'", what, shown, at);
}

static nq_status expect_option(const option_reader *reader, bool is_there, const char *what) {
  return is_there ? NQ_OK : options_expected(reader, what);
}

// Values

static nq_status read_mark_index(option_reader *reader, int *index) {
  *index = NQ_WHOLE_LINE;
  return expect_option(
      reader, accept_token(reader, "null") || accept_integer(reader, 0, NQ_MAX_HUGE_N, index),
      "a mark's row or column, from 0");
}

static nq_status read_mark(option_reader *reader) {
  int row, col;
  NQ_TRY(expect_option(reader, accept_token(reader, "["), "a mark as [row, column]"));
  NQ_TRY(read_mark_index(reader, &row));
  NQ_TRY(expect_option(reader, accept_token(reader, ","), "',' and the mark's column"));
  NQ_TRY(read_mark_index(reader, &col));
  NQ_TRY(expect_option(reader, accept_token(reader, "]"), "']' after the mark's column"));
  if (nq_stopped(reader->host, MARK_WORK)) return NQ_STOPPED;
  return nq_squares_add(reader->host, &reader->options->picture.marks, row, col);
}

static nq_status read_marks(option_reader *reader) {
  if (has_word_at(reader, 0, "\"["))
    return NQ_FAIL(reader->host, "options: marks is a string, not a list; wrap it in json()");
  NQ_TRY(expect_option(reader, accept_token(reader, "["), "marks as [[row, column], ...]"));
  if (accept_token(reader, "]")) return NQ_OK;
  do NQ_TRY(read_mark(reader));
  while (accept_token(reader, ","));
  return expect_option(reader, accept_token(reader, "]"), "',' or ']' after a mark");
}

static nq_status read_option_value(option_reader *reader, int key) {
  nq_picture *picture = &reader->options->picture;
  int value = 0;
  _Static_assert(NQ_MAX_HUGE_N == 10000000, "the error for n states it");
  switch (key) {
  case KEY_N:
    return expect_option(reader, accept_integer(reader, 1, NQ_MAX_HUGE_N, &reader->options->n),
                         "an integer from 1 to 10000000 for n");
  case KEY_MARKS: return read_marks(reader);
  case KEY_ATTACKED:
    if (accept_token(reader, "true"))
      value = 1;
    else if (!accept_token(reader, "false") && !accept_integer(reader, 0, 1, &value))
      return options_expected(reader, "true or false for attacked");
    picture->shades_attacked = value;
    return NQ_OK;
  case KEY_LABELS:
    if (!accept_name(reader, label_names, &value))
      return options_expected(reader, "\"chess\", \"index\" or \"none\" for labels");
    picture->labels = (nq_labels)(NQ_CHESS_LABELS + value);
    return NQ_OK;
  default:
    if (!accept_name(reader, theme_names, &value))
      return options_expected(reader, "\"wood\" or \"print\" for theme");
    picture->theme = (nq_theme)value;
    return NQ_OK;
  }
}

static nq_status read_option(option_reader *reader) {
  int key;
  NQ_TRY(expect_option(reader, accept_name(reader, option_keys, &key),
                       "the key \"n\", \"marks\", \"attacked\", \"labels\" or \"theme\""));
  if (reader->keys_seen & 1U << key)
    return NQ_FAIL(reader->host, "options: %s is given twice", option_keys[key]);
  reader->keys_seen |= 1U << key;
  NQ_TRY(expect_option(reader, accept_token(reader, ":"), "':' after the key"));
  if (accept_token(reader, "null")) return NQ_OK;
  if (key != KEY_N) reader->options->picture_key = option_keys[key];
  return read_option_value(reader, key);
}

nq_status nq_read_options(nq_host *host, const char *bytes, size_t length, nq_options *options) {
  *options = (nq_options){0};
  option_reader reader = {.host = host, .at = bytes, .end = bytes + length, .options = options};
  static const char byte_order_mark[] = "\xef\xbb\xbf";
  if (!accept_token(&reader, byte_order_mark)) step_over(&reader, 0);
  NQ_TRY(expect_option(&reader, accept_token(&reader, "{"),
                       "a JSON object as text, such as '{\"n\":8}'"));
  if (!accept_token(&reader, "}")) {
    do NQ_TRY(read_option(&reader));
    while (accept_token(&reader, ","));
    NQ_TRY(expect_option(&reader, accept_token(&reader, "}"), "',' or '}'"));
  }
  return expect_option(&reader, reader.at == reader.end, "nothing after the object");
}
