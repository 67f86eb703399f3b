// The parts of JSON, for boards and for any other argument. The caller knows what shape to expect,
// so nothing recurses. What other languages print passes too: any brackets, no commas, single
// quotes, and words in any letter case.
#ifndef NQ_JSON_H
#define NQ_JSON_H

#include "core/notation/strict/reader.h"

// Reads one value at the reader's place.
typedef nq_status nq_json_part(nq_reader *reader, void *context);

// The bytes must hold that one value. An error starts with the argument's name.
nq_status nq_read_json_argument(nq_host *host, const char *name, const char *bytes, size_t length,
                                nq_json_part *read_value, void *context);

// The items between two brackets. A comma may follow the last.
nq_status nq_read_json_items(nq_reader *reader, nq_json_part *read_item, void *context);

// These step over the word, which is given in lower case, if it comes next.
bool nq_accept_json_word(nq_reader *reader, const char *word);
bool nq_accept_json_null(nq_reader *reader);

// These fail with "expected <what>" if anything else comes next. A list of names ends with NULL.
nq_status nq_read_json_mark(nq_reader *reader, char mark, const char *what);
nq_status nq_read_json_integer(nq_reader *reader, const char *what, int least, int *integer);
nq_status nq_read_json_name(nq_reader *reader, const char *what, const char *const *names,
                            int *index);

// A name and its colon. *seen has a bit for each key that the object has had.
nq_status nq_read_json_key(nq_reader *reader, const char *what, const char *const *keys,
                           unsigned *seen, int *key);

#endif
