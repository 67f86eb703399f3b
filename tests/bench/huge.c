// Huge boards, against the time that SQLite takes to write a JSON list of the same length.
#include "support/timing.h"

// Only the shell has generate_series, so both sides run there.
#define IN_SHELL(sql)                                                                              \
  "${SQLITE3:-sqlite3} :memory: \".load ${LIBRARY:-./nqueens}\" "                                  \
  "\"SELECT nqueens_config('threads', 1), typeof((" sql "))\" | grep -q text"

#define CALL(call)                                                                                 \
  { .name = (#call), .run = run_command, .text = IN_SHELL("SELECT " #call) }
#define LIST(length)                                                                               \
  {                                                                                                \
    .name = "json_group_array of " #length, .run = run_command,                                    \
    .text = IN_SHELL("SELECT json_group_array(value) FROM generate_series(1, " #length ")")        \
  }

int main(void) {
  contender million = CALL(nqueens_random(1000000, 1)), short_list = LIST(1000000);
  contender ten_million = CALL(nqueens_random(10000000, 1)), long_list = LIST(10000000);
  contender built = CALL(nqueens_solve(10000000));

  bool met = compare("A million queens", 7, million, short_list, TIMES_AS_LONG, 3);
  compare("Ten million queens", 3, ten_million, long_list, TIMES_AS_LONG, 0);
  compare("Ten million queens by construction", 3, built, long_list, TIMES_AS_LONG, 0);
  return !met;
}
