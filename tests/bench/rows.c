// The cursor against SQLite's own row loop, a recursive CTE and a plain search.
#include <sys/resource.h>

#include "support/check.h"
#include "support/database.h"
#include "support/plain.h"

// Bitmasks, and a join with the squares of a row. Each solution comes out as its column list.
static const char recursive_cte[] =
    "WITH RECURSIVE"
    "  square(col, bit) AS MATERIALIZED"
    "    (SELECT 0, 1 UNION ALL SELECT col + 1, bit * 2 FROM square WHERE col < 11),"
    "  node(taken, rightward, leftward, cols) AS ("
    "    SELECT 0, 0, 0, 0 UNION ALL"
    "    SELECT taken | bit, (rightward | bit) << 1, (leftward | bit) >> 1, cols << 4 | col"
    "    FROM node CROSS JOIN square WHERE NOT bit & (taken | rightward | leftward))"
    "SELECT 12 * count(cols) FROM node WHERE taken = 4095";

#define READ_COLUMNS "SELECT sum(solution_id + row_index), sum(length(row_string)) FROM "

static double run_shell_and_plain_first(const contender *self) {
  return run_command(self) + run_plain_first(self);
}

static long peak_kilobytes(void) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

// Resident memory, so the allocator's waste counts too. The peak only rises: run this first.
static bool check_memory(const char *setup, int cache_mb, long kilobytes_before) {
  run_sql(&(contender){.setup = setup,
                       .text = "SELECT count(row_string) FROM nqueens(16)",
                       .expected = "236360192"});
  double beyond = (double)(peak_kilobytes() - kilobytes_before) / 1024 - cache_mb;
  printf("All rows of nqueens(16) with a cache of %d MB\n  %.1f MB beyond it; target 16: %s\n\n",
         cache_mb, beyond, beyond < 16 ? "met" : "MISSED");
  return beyond < 16;
}

int main(void) {
  long kilobytes_before = peak_kilobytes();
  bool met = check_memory("SELECT nqueens_config('cache_mb', 0)", 0, kilobytes_before);
  met &= check_memory(NULL, 64, kilobytes_before);

  met &= compare("Rows of n = 14", 101,
                 (contender){"count(*) FROM nqueens(14)", run_sql_in_shell,
                             "SELECT count(*) FROM nqueens(14)", .expected = "5118344"},
                 (contender){"count(*) FROM generate_series", run_sql_in_shell,
                             "SELECT count(*) FROM generate_series(1, 5118344)",
                             .expected = "5118344"},
                 TIMES_AS_LONG, 1.5);
  met &= compare("Rows of n = 14, each with a value", 21,
                 (contender){"count(row_string) FROM nqueens(14)", run_sql_in_shell,
                             "SELECT count(row_string) FROM nqueens(14)", .expected = "5118344"},
                 (contender){"count(value) FROM generate_series", run_sql_in_shell,
                             "SELECT count(value) FROM generate_series(1, 5118344)",
                             .expected = "5118344"},
                 TIMES_AS_LONG, 1.5);
  met &= compare("Reading the columns of n = 14", 5,
                 (contender){"nqueens(14)", run_sql, READ_COLUMNS "nqueens(14)",
                             .expected = "935658874920|71656816"},
                 (contender){"ordinary table", run_sql, READ_COLUMNS "stored",
                             "CREATE TABLE stored AS SELECT * FROM nqueens(14)",
                             .expected = "935658874920|71656816"},
                 TIMES_AS_LONG, 1.2);
  met &= compare("Rows of n = 12", 5,
                 (contender){"count(row_string) FROM nqueens(12)", run_sql,
                             "SELECT count(row_string) FROM nqueens(12)", .expected = "170400"},
                 (contender){"recursive CTE", run_sql, recursive_cte, .expected = "170400"},
                 TIMES_FASTER, 100);
  met &= compare("The first solution of n = 28", 21,
                 (contender){"the shell, with nqueens(28) LIMIT 28", run_command,
                             .text = "$SQLITE3 :memory: \".load $LIBRARY\" 'SELECT * FROM "
                                     "nqueens(28) LIMIT 28' >/dev/null"},
                 (contender){"the shell's start-up, and a plain search", run_shell_and_plain_first,
                             "$SQLITE3 :memory: 'SELECT 1' >/dev/null", .data = &(int){28}},
                 TIMES_AS_LONG, 1);
  return !met;
}
