#include "sqlite/values.h"

#include <string.h>

enum { QUOTED_BYTES = 40 };

// Fails with "<name> must be <expected>, got <value>", and keeps a long value short.
static nq_status refuse_value(nq_host *host, sqlite3_value *value, const char *name,
                              const char *expected) {
  int type = sqlite3_value_type(value);
  if (type == SQLITE_BLOB) return NQ_FAIL(host, "%s must be %s, got a blob", name, expected);
  const char *text = (const char *)sqlite3_value_text(value);
  if (!text) return NQ_NOMEM;
  int length = sqlite3_value_bytes(value), shown = length < QUOTED_BYTES ? length : QUOTED_BYTES;
  while (shown > 0 && (text[shown] & 0xc0) == 0x80) shown--; // never cut inside a character
  const char *quote = type == SQLITE_TEXT ? "'" : "";
  return NQ_FAIL(host, "%s must be %s, got %s%.*s%s%s", name, expected, quote, shown, text,
                 shown < length ? "..." : "", quote);
}

bool nq_value_is_integer(sqlite3_value *value, int64_t *integer) {
  int type = sqlite3_value_numeric_type(value);
  if (type == SQLITE_INTEGER) {
    *integer = sqlite3_value_int64(value);
    return true;
  }
  if (type != SQLITE_FLOAT) return false;
  double real = sqlite3_value_double(value);
  if (real < -0x1p63 || real >= 0x1p63) return false;
  *integer = (int64_t)real;
  return (double)*integer == real;
}

nq_status nq_integer_argument(nq_host *host, sqlite3_value *value, const char *name, int64_t min,
                              int64_t max, int64_t *integer) {
  *integer = 0; // GCC cannot see that a refusal never returns NQ_OK
  if (nq_value_is_integer(value, integer) && *integer >= min && *integer <= max) return NQ_OK;
  char expected[80];
  sqlite3_snprintf(sizeof expected, expected, "an integer from %lld to %lld", (long long)min,
                   (long long)max);
  return refuse_value(host, value, name, expected);
}

bool nq_value_is_real(sqlite3_value *value, double *real) {
  int type = sqlite3_value_numeric_type(value);
  if (type != SQLITE_INTEGER && type != SQLITE_FLOAT) return false;
  *real = sqlite3_value_double(value);
  return true;
}

nq_status nq_real_argument(nq_host *host, sqlite3_value *value, const char *name, double min,
                           double max, double *real) {
  if (nq_value_is_real(value, real) && *real >= min && *real <= max) return NQ_OK;
  char expected[80];
  sqlite3_snprintf(sizeof expected, expected, "a number from %!.9f to %!.9f", min, max);
  return refuse_value(host, value, name, expected);
}

nq_status nq_choice_argument(nq_host *host, sqlite3_value *value, const char *name,
                             const char *const *choices, int *choice) {
  if (sqlite3_value_type(value) == SQLITE_TEXT) {
    const char *text = (const char *)sqlite3_value_text(value);
    if (!text) return NQ_NOMEM;
    bool holds_nul = strlen(text) != (size_t)sqlite3_value_bytes(value);
    for (*choice = 0; choices[*choice] && !holds_nul; ++*choice)
      if (sqlite3_stricmp(text, choices[*choice]) == 0) return NQ_OK;
  }
  char expected[120] = "";
  for (int i = 0; choices[i]; i++) {
    const char *joint = i == 0 ? "" : choices[i + 1] ? ", " : " or ";
    int used = (int)strlen(expected);
    sqlite3_snprintf((int)sizeof expected - used, expected + used, "%s%s", joint, choices[i]);
  }
  return refuse_value(host, value, name, expected);
}

nq_status nq_compare_texts(sqlite3_value *a, sqlite3_value *b, bool *same) {
  int type = sqlite3_value_type(a);
  *same = false;
  if (type != sqlite3_value_type(b)) return NQ_OK;
  // Reading a zeroblob would expand it, so one of another length is not read.
  if (type == SQLITE_BLOB && sqlite3_value_bytes(a) != sqlite3_value_bytes(b)) return NQ_OK;
  const void *a_bytes = type == SQLITE_BLOB ? sqlite3_value_blob(a) : sqlite3_value_text(a);
  const void *b_bytes = type == SQLITE_BLOB ? sqlite3_value_blob(b) : sqlite3_value_text(b);
  size_t size = (size_t)sqlite3_value_bytes(a);
  if (size != (size_t)sqlite3_value_bytes(b)) return NQ_OK;
  if (size && (!a_bytes || !b_bytes)) return NQ_NOMEM;
  *same = size == 0 || memcmp(a_bytes, b_bytes, size) == 0;
  return NQ_OK;
}
