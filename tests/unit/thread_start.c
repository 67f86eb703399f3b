// When a count asks for threads, and that it does without them if the system has none to give.
#include <errno.h>

#include "support/check.h"
#include "support/database.h"

static int requests;

// Takes the place of libc's.
int pthread_create(void *thread, const void *attributes, void *(*run)(void *), void *argument) {
  (void)thread, (void)attributes, (void)run, (void)argument;
  requests++;
  return EAGAIN;
}

int main(void) {
  sqlite3 *db = open_database();
  expect_rows(db, "SELECT nqueens_config('threads', 1), nqueens_count(14)", "1|365596");
  CHECK(requests == 0, "the setting was ignored");
  expect_rows(db, "SELECT nqueens_config('threads', 8), nqueens_count(10)", "8|724");
  CHECK(requests == 0, "a small job asked for a thread");
  expect_rows(db, "SELECT nqueens_count(14)", "365596");
  CHECK(requests > 0, "a large job asked for none");
  close_database(db);
}
