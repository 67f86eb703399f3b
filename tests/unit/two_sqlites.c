// Two copies of SQLite in one process. To the extension, a copy is a table of SQLite's functions.
#define SQLITE_CORE // so that this file calls SQLite directly
#include <sqlite3ext.h>
#include <string.h>

#include "nqueens.h"
#include "support/check.h"
#include "support/database.h"

static sqlite3_api_routines *first_api, second_api;

static int note_api(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
  (void)db, (void)error;
  first_api = (sqlite3_api_routines *)api;
  return SQLITE_OK;
}

// The second copy knows none of the connection's statements but this one, which is not running.
static sqlite3_stmt *idle_statement;

static sqlite3_stmt *next_idle_statement(sqlite3 *db, sqlite3_stmt *after) {
  (void)db;
  return after ? NULL : idle_statement;
}

static sqlite3 *open_plain_database(void) {
  sqlite3 *db;
  CHECK(sqlite3_open(":memory:", &db) == SQLITE_OK, "%s", sqlite3_errmsg(db));
  return db;
}

// A poll that is misled gives an error, and never a NULL or an end of the rows.
static void check_confused_polls(sqlite3 *db) {
  static const char *const queries[] = {"SELECT nqueens_count(13)", "SELECT nqueens_solve(100000)",
                                        "SELECT cols FROM nqueens_boards(40) LIMIT 1"};
  CHECK(sqlite3_prepare_v2(db, "SELECT 1", -1, &idle_statement, NULL) == SQLITE_OK, "prepare");
  second_api.next_stmt = next_idle_statement;
  for (int i = 0; i < LENGTH(queries); i++) {
    char *message;
    int code = try_query(db, queries[i], &message);
    CHECK(code == SQLITE_ERROR && strstr(message, "no running statement"), "%s gave %d: %s",
          queries[i], code, message);
    free(message);
  }
  sqlite3_finalize(idle_statement);
}

int main(void) {
  sqlite3_auto_extension((void (*)(void))note_api);
  sqlite3 *first = open_plain_database(), *second = open_plain_database();
  second_api = *first_api;
  char *error = NULL;
  CHECK(sqlite3_nqueens_init(first, &error, first_api) == SQLITE_OK, "%s", error);
  CHECK(sqlite3_nqueens_init(second, &error, &second_api) == SQLITE_ERROR &&
            strstr(error, "another copy of SQLite"),
        "the second copy was let in");
  sqlite3_free(error);
  expect_rows(first, "SELECT nqueens_count(13), nqueens_valid(nqueens_solve(100000))", "73712|1");

  close_database(first);
  CHECK(sqlite3_nqueens_init(second, &error, &second_api) == SQLITE_OK, "%s", error);
  expect_rows(second, "SELECT nqueens_count(13)", "73712");
  check_confused_polls(second);
  close_database(second);
}
