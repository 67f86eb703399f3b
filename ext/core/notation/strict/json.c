#include "core/notation/strict/json.h"

#include <string.h>

#include "core/notation/numbers.h"

enum { SHOWN_BYTES = 24 }; // of a number or a string in an error

bool nq_accept_json_word(nq_reader *reader, const char *word) {
  const char *at = reader->at;
  for (; *word; at++, word++)
    if ((*at | 0x20) != *word) return false;
  reader->at = at;
  return true;
}

bool nq_accept_json_null(nq_reader *reader) {
  return nq_accept_json_word(reader, "null") || nq_accept_json_word(reader, "none");
}

nq_status nq_read_json_mark(nq_reader *reader, char mark, const char *what) {
  nq_skip_space(reader);
  if (!nq_accept(reader, mark)) return nq_expected(reader, what);
  nq_skip_space(reader);
  return NQ_OK;
}

nq_status nq_read_json_items(nq_reader *reader, nq_json_part *read_item, void *context) {
  if (!nq_is_opener(*reader->at)) return nq_expected(reader, "'['");
  const char *end = *reader->at == '['   ? "',' or ']'"
                    : *reader->at == '(' ? "',' or ')'"
                                         : "',' or '}'";
  char closer = end[strlen("',' or '")];
  reader->is_json &= *reader->at++ == '[';
  for (nq_skip_space(reader); !nq_accept(reader, closer); nq_skip_space(reader)) {
    NQ_TRY(nq_reader_poll(reader));
    NQ_TRY(read_item(reader, context));
    const char *item_end = reader->at;
    nq_skip_space(reader);
    if (*reader->at == closer || nq_accept(reader, ',')) continue;
    if (reader->at == item_end) return nq_expected(reader, end);
    reader->is_json = false;
  }
  return NQ_OK;
}

nq_status nq_read_json_integer(nq_reader *reader, const char *what, int least, int *integer) {
  const char *start = reader->at;
  NQ_TRY(nq_read_number(reader, what, integer));
  if (*integer >= least && *reader->at != '.' && (*reader->at | 0x20) != 'e') return NQ_OK;
  nq_number number = nq_scan_number(start);
  bool fits = number.is_whole && number.value >= least && number.value <= NQ_MAX_HUGE_N;
  *integer = number.value;
  reader->at = fits ? number.end : start;
  int shown = number.end - start < SHOWN_BYTES ? (int)(number.end - start) : SHOWN_BYTES;
  return fits ? NQ_OK : nq_fail_here(reader, "expected %s, found %.*s", what, shown, start);
}

nq_status nq_read_json_name(nq_reader *reader, const char *what, const char *const *names,
                            int *index) {
  const char *quote = reader->at;
  for (*index = 0; names[*index] && nq_is_quote(*quote); ++*index) {
    reader->at++;
    if (nq_accept_json_word(reader, names[*index]) && nq_accept(reader, *quote)) return NQ_OK;
    reader->at = quote;
  }
  if (!nq_is_quote(*quote)) return nq_expected(reader, what);
  int shown = 1;
  while (shown < SHOWN_BYTES && quote[shown] >= ' ' && quote[shown++] != *quote) continue;
  return nq_fail_here(reader, "expected %s, found %.*s", what, shown, quote);
}

nq_status nq_read_json_key(nq_reader *reader, const char *what, const char *const *keys,
                           unsigned *seen, int *key) {
  NQ_TRY(nq_read_json_name(reader, what, keys, key));
  if (*seen & 1U << *key) return nq_fail_here(reader, "\"%s\" is given twice", keys[*key]);
  *seen |= 1U << *key;
  return nq_read_json_mark(reader, ':', "':'");
}

static nq_status read_whole_json(nq_reader *reader, nq_json_part *read_value, void *context) {
  nq_skip_space(reader);
  NQ_TRY(read_value(reader, context));
  nq_skip_space(reader);
  return *reader->at ? nq_expected(reader, "nothing after the JSON") : NQ_OK;
}

nq_status nq_read_json_argument(nq_host *host, const char *name, const char *bytes, size_t length,
                                nq_json_part *read_value, void *context) {
  if (nq_is_jsonb(bytes, length)) return NQ_FAIL(host, "%s: " NQ_JSONB_ADVICE, name);
  nq_reader reader = {.host = host, .source = nq_characters_in(bytes, length), .name = name};
  char *plain;
  nq_status status = nq_start_reader(&reader, &plain);
  if (status == NQ_OK) status = read_whole_json(&reader, read_value, context);
  host->release(plain);
  return status;
}
