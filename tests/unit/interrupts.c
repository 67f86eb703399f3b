// Stops every query at each of its polls, and searches that would run for years at an early one.
// Polls are counted, never timed: the trace shows each as a statement.
#include <string.h>

#include "support/check.h"
#include "support/database.h"
#include "support/queries.h"

typedef struct interrupter {
  sqlite3 *db;
  long polls, stop_at;
} interrupter;

static int on_statement(unsigned event, void *context, void *statement, void *text) {
  (void)event, (void)statement;
  interrupter *self = context;
  if (strstr(text, "nqueens poll") && self->polls++ == self->stop_at) sqlite3_interrupt(self->db);
  return 0;
}

// Returns whether the query polled often enough to be interrupted.
static bool interrupt_at(sqlite3 *db, const char *sql, long poll) {
  interrupter self = {db, 0, poll};
  sqlite3_trace_v2(db, SQLITE_TRACE_STMT, on_statement, &self);
  char *rows;
  int code = try_query(db, sql, &rows);
  sqlite3_trace_v2(db, 0, NULL, NULL);
  bool was_asked = self.polls > poll;
  CHECK(code == (was_asked ? SQLITE_INTERRUPT : SQLITE_OK), "%s at poll %ld: %s", sql, poll, rows);
  CHECK(self.polls <= poll + 2, "%s went on for %ld polls", sql, self.polls - poll);
  free(rows);
  return was_asked;
}

static long check_each_poll(const known_query *query) {
  for (long poll = 0;; poll++) {
    sqlite3_int64 used_before = sqlite3_memory_used();
    sqlite3 *db = open_database();
    expect_rows(db, "SELECT nqueens_config('threads', 1)", "1");
    bool was_interrupted = interrupt_at(db, query->sql, poll);
    expect_rows(db, query->sql, query->rows);
    close_database(db);
    CHECK(sqlite3_memory_used() == used_before, "%s leaks at poll %ld", query->sql, poll);
    if (!was_interrupted) return poll;
  }
}

static int count_down(void *calls_left) { return --*(int *)calls_left <= 0; }

static void check_endless(const char *sql) {
  sqlite3_int64 used_before = sqlite3_memory_used();
  sqlite3 *db = open_database();
  expect_rows(db, "SELECT nqueens_config('threads', 2)", "2");
  CHECK(interrupt_at(db, sql, 100), "%s ended by itself", sql);

  int calls_left = 5;
  char *rows;
  sqlite3_progress_handler(db, 100, count_down, &calls_left);
  CHECK(try_query(db, sql, &rows) == SQLITE_INTERRUPT && calls_left <= 0, "%s: %s", sql, rows);
  sqlite3_progress_handler(db, 0, NULL, NULL);
  free(rows);
  expect_rows(db, "SELECT count(*) FROM nqueens(6)", "24");
  close_database(db);
  CHECK(sqlite3_memory_used() == used_before, "%s leaks", sql);
}

static int forbid_select(void *context, int action, const char *a, const char *b, const char *c,
                         const char *d) {
  (void)context, (void)a, (void)b, (void)c, (void)d;
  return action == SQLITE_SELECT ? SQLITE_DENY : SQLITE_OK;
}

static void check_forbidden_poll(void) {
  sqlite3 *db = open_database();
  expect_rows(db, "CREATE TABLE t(x); INSERT INTO t VALUES (0)", "");
  sqlite3_set_authorizer(db, forbid_select, NULL);
  expect_rows(db, "UPDATE t SET x = nqueens_count(12)", "");
  sqlite3_set_authorizer(db, NULL, NULL);
  expect_rows(db, "SELECT x FROM t", "14200");
  close_database(db);
}

int main(void) {
  close_database(open_database());
  long polls = 0;
  for (const known_query *query = known_queries; query->sql; query++)
    polls += check_each_poll(query);
  CHECK(polls > 30, "only %ld polls", polls);

  static const char *const endless[] = {
      "SELECT * FROM nqueens(32)",
      "SELECT * FROM nqueens(64)",
      "SELECT * FROM nqueens_boards(24) WHERE solution_id = 100000000000000",
      "SELECT max(solution_id) FROM nqueens(26)",
      "SELECT * FROM nqueens(16) WHERE row_index = 0 AND col_index = 15",
      "SELECT nqueens_count(22)",
      "SELECT nqueens_count(27)",
      "SELECT nqueens_count(28)",
      "SELECT nqueens_count(28, '', 5, 1000)",
      "SELECT nqueens_count(32, '{\"blocked\":[[0,0]]}')",
      "SELECT nqueens_count(64, '{\"queens\":[[0,0]]}')",
      "SELECT nqueens_random(10000000, 1)",
  };
  for (int i = 0; i < LENGTH(endless); i++) check_endless(endless[i]);
  check_forbidden_poll();
}
