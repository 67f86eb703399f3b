// Many connections in many threads, each with counting threads of its own. ThreadSanitizer runs
// this.
#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

#include "support/check.h"
#include "support/database.h"
#include "support/queries.h"

static void *use_a_connection(void *unused) {
  sqlite3 *db = open_database();
  expect_rows(db, "SELECT nqueens_config('threads', 3)", "3");
  expect_rows(db, "SELECT nqueens_count(14)", "365596");
  for (const known_query *query = known_queries; query->sql; query++)
    expect_rows(db, query->sql, query->rows);
  close_database(db);
  return unused;
}

typedef struct victim {
  sqlite3 *db;
  atomic_bool has_ended;
} victim;

static void *keep_interrupting(void *argument) {
  for (victim *self = argument; !self->has_ended; sqlite3_interrupt(self->db))
    nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
  return NULL;
}

static void check_interrupt_from_another_thread(const char *sql) {
  victim self = {.db = open_database()};
  expect_rows(self.db, "SELECT nqueens_config('threads', 4)", "4");
  pthread_t thread;
  CHECK(pthread_create(&thread, NULL, keep_interrupting, &self) == 0, "no thread");
  char *rows;
  CHECK(try_query(self.db, sql, &rows) == SQLITE_INTERRUPT, "%s: %s", sql, rows);
  self.has_ended = true;
  pthread_join(thread, NULL);
  free(rows);
  expect_rows(self.db, "SELECT nqueens_count(13)", "73712");
  close_database(self.db);
}

int main(void) {
  sqlite3_initialize();
  pthread_t threads[8];
  for (int i = 0; i < LENGTH(threads); i++)
    CHECK(pthread_create(&threads[i], NULL, use_a_connection, NULL) == 0, "no thread");
  for (int i = 0; i < LENGTH(threads); i++) pthread_join(threads[i], NULL);
  check_interrupt_from_another_thread("SELECT nqueens_count(24)");
  check_interrupt_from_another_thread("SELECT nqueens_count(40, '{\"queens\":[[0,0]]}', 0, 2)");
  check_interrupt_from_another_thread("SELECT count(cols) FROM nqueens_sample(20, 1000000000)");
}
