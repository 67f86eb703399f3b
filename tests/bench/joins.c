// Joins and look-ups against an ordinary table that is already filled, and against a scan.
#include "support/plain.h"

#include <stddef.h>

#define STORE(n)                                                                                   \
  "CREATE TABLE stored(solution_id INTEGER, row_index INTEGER, col_index INTEGER,"                 \
  "  PRIMARY KEY(solution_id, row_index)) WITHOUT ROWID;"                                          \
  "INSERT INTO stored SELECT solution_id, row_index, col_index FROM nqueens(" #n ")"

#define SELF_JOIN(table)                                                                           \
  "SELECT sum(b.col_index) FROM " table " a JOIN " table " b"                                      \
  " ON a.solution_id = b.solution_id AND b.row_index = a.row_index + 1"

#define SUBQUERY(table)                                                                            \
  "SELECT sum((SELECT sum(b.col_index) FROM " table " b WHERE b.solution_id = a.solution_id))"     \
  " FROM " table " a"

// Some versions of SQLite open both cursors anew for every outer row.
#define TWO_CURSORS(table)                                                                         \
  "WITH RECURSIVE ids(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < 365596)"        \
  "SELECT sum((SELECT sum(c.col_index) FROM " table " b JOIN " table " c"                          \
  " ON c.solution_id = b.solution_id AND c.row_index = b.row_index + 1"                            \
  " WHERE b.solution_id = id AND b.row_index = 0)) FROM ids"

#define RANDOM_IDS                                                                                 \
  "CREATE TABLE ids AS WITH RECURSIVE draw(k, x) AS (SELECT 1, 1 UNION ALL"                        \
  "  SELECT k + 1, x * 48271 % 2147483647 FROM draw WHERE k < 10000)"                              \
  "SELECT 1 + x % 365596 AS id FROM draw"

// By the mirror, the mean column in any row is (n - 1) / 2. That gives the expected sums.
int main(void) {
  contender join = {"nqueens(12)", run_sql, SELF_JOIN("nqueens(12)"), .expected = "859100"};
  bool met = compare(
      "Self-join", 11, join,
      (contender){"ordinary table", run_sql, SELF_JOIN("stored"), STORE(12), .expected = "859100"},
      TIMES_AS_LONG, 1);
  met &= compare(
      "Correlated subquery", 11,
      (contender){"nqueens(12)", run_sql, SUBQUERY("nqueens(12)"), .expected = "11246400"},
      (contender){"ordinary table", run_sql, SUBQUERY("stored"), STORE(12), .expected = "11246400"},
      TIMES_AS_LONG, 1);
  met &= compare(
      "Correlated subquery with two cursors", 3,
      (contender){"nqueens(14)", run_sql, TWO_CURSORS("nqueens(14)"), .expected = "2376374"},
      (contender){"ordinary table", run_sql, TWO_CURSORS("stored"), STORE(14),
                  .expected = "2376374"},
      TIMES_AS_LONG, 1.5);
  compare("Self-join on 5.6 times the rows", 11,
          (contender){"nqueens(13)", run_sql, SELF_JOIN("nqueens(13)"), .expected = "5307264"},
          join, TIMES_AS_LONG, 0);

  met &= compare(
      "10,000 random ids", 11,
      (contender){"look-ups in nqueens_boards(14)", run_sql,
                  "SELECT count(cols) FROM ids CROSS JOIN nqueens_boards(14) ON solution_id = id",
                  RANDOM_IDS, .expected = "10000"},
      (contender){"a scan of nqueens(14) in the last release", run_sql_on_last_release,
                  "SELECT count(*) FROM nqueens(14)", .expected = "5118344"},
      TIMES_AS_LONG, 1);
  met &= compare(
      "One far id", 3,
      (contender){"nqueens(16) WHERE solution_id = 10000000", run_sql,
                  "SELECT count(row_string) FROM nqueens(16) WHERE solution_id = 10000000",
                  .expected = "16"},
      (contender){"plain counter", run_plain_counter, .expected = "14772512", .data = &(int){16}},
      TIMES_AS_LONG, 0.1);
  return !met;
}
