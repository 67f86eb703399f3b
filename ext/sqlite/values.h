// Checks on the SQL values that arrive as arguments. NULL has been dealt with by then.
#ifndef NQ_VALUES_H
#define NQ_VALUES_H

#include "core/base/host.h"
#include "sqlite/api.h"

// Whether the value is a whole number: 8, 8.0 and '8' all are.
bool nq_value_is_integer(sqlite3_value *value, int64_t *integer);

// Fails with "<name> must be an integer from <min> to <max>, got <value>".
nq_status nq_integer_argument(nq_host *host, sqlite3_value *value, const char *name, int64_t min,
                              int64_t max, int64_t *integer);

// The same two for any number: 1, 0.5 and '0.5' all are reals.
bool nq_value_is_real(sqlite3_value *value, double *real);
nq_status nq_real_argument(nq_host *host, sqlite3_value *value, const char *name, double min,
                           double max, double *real);

// Finds the value, in any letter case, in a list that ends with NULL.
// Fails with "<name> must be a, b or c, got <value>".
nq_status nq_choice_argument(nq_host *host, sqlite3_value *value, const char *name,
                             const char *const *choices, int *choice);

// Whether the two are of one type, and hold the same bytes.
nq_status nq_compare_texts(sqlite3_value *a, sqlite3_value *b, bool *same);

#endif
