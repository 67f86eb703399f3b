// Huge boards, against the time that SQLite takes to write a JSON list of the same length, against
// release 0.1.0, and against boards a tenth of the size.
#include "support/timing.h"

#include <stddef.h>

#define IN_SHELL(name, query)                                                                      \
  (contender) { name, run_sql_in_shell, "SELECT typeof((" query "))", .expected = "text" }
#define CALL(call) IN_SHELL(#call, "SELECT " #call)
#define LIST(length)                                                                               \
  IN_SHELL("json_group_array of " #length,                                                         \
           "SELECT json_group_array(value) FROM generate_series(1, " #length ")")
#define READ(n)                                                                                    \
  (contender) {                                                                                    \
    "nqueens_canonical at n = " #n, run_sql, "SELECT typeof(nqueens_canonical(cols)) FROM t",      \
        "CREATE TABLE t AS SELECT nqueens_solve(" #n ") AS cols", .expected = "text"               \
  }

int main(void) {
  bool met = compare("A million queens", 7, CALL(nqueens_random(1000000, 1)), LIST(1000000),
                     TIMES_AS_LONG, 3);
  const char *million = "SELECT typeof(nqueens_random(1000000, 1))";
  met &= compare("A million queens", 15,
                 (contender){"nqueens_random(1000000, 1)", run_sql, million, .expected = "text"},
                 (contender){"0.1.0", run_sql_on_first_release, million, .expected = "text"},
                 TIMES_AS_LONG, 1);
  compare("Ten million queens", 3, CALL(nqueens_random(10000000, 1)), LIST(10000000), TIMES_AS_LONG,
          0);
  compare("Ten million queens by construction", 3, CALL(nqueens_solve(10000000)), LIST(10000000),
          TIMES_AS_LONG, 0);
  compare("Reading, checking and writing ten times as much", 3, READ(10000000), READ(1000000),
          TIMES_AS_LONG, 0);
  return !met;
}
