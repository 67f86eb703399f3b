// Fails each allocation in turn, once and for good, and then tightens SQLite's heap limit. A query
// gives the right rows or SQLITE_NOMEM, the next one is right, and nothing leaks.
#include <string.h>

#include "nqueens.h"
#include "support/check.h"
#include "support/database.h"
#include "support/queries.h"

// SQLite's allocator takes no context, hence the globals.
static sqlite3_mem_methods real_allocator;
static long successes_left = -1; // negative: no failure is planned
static bool fails_for_good, has_failed;

static bool should_fail(void) {
  if (successes_left < 0 || successes_left-- > 0) return false;
  if (fails_for_good) successes_left = 0;
  return has_failed = true;
}

static void *faulty_malloc(int size) { return should_fail() ? NULL : real_allocator.xMalloc(size); }

static void *faulty_realloc(void *memory, int size) {
  return should_fail() ? NULL : real_allocator.xRealloc(memory, size);
}

static void install_faulty_allocator(void) {
  sqlite3_config(SQLITE_CONFIG_GETMALLOC, &real_allocator);
  sqlite3_mem_methods faulty = real_allocator;
  faulty.xMalloc = faulty_malloc;
  faulty.xRealloc = faulty_realloc;
  CHECK(sqlite3_config(SQLITE_CONFIG_MALLOC, &faulty) == SQLITE_OK, "too late to configure");
  sqlite3_config(SQLITE_CONFIG_LOOKASIDE, 0, 0); // it would hide small allocations
}

// Returns whether the query succeeded.
static bool check_query(const known_query *query, long successes, sqlite3_int64 headroom) {
  sqlite3_int64 used_before = sqlite3_memory_used();
  sqlite3 *db = open_database();
  expect_rows(db, "SELECT nqueens_config('threads', 3)", "3");
  if (headroom) sqlite3_hard_heap_limit64(sqlite3_memory_used() + headroom);
  successes_left = successes;
  has_failed = false;
  char *rows;
  int code = try_query(db, query->sql, &rows);
  successes_left = -1;
  sqlite3_hard_heap_limit64(0);
  CHECK(code == SQLITE_NOMEM || (code == SQLITE_OK && strcmp(rows, query->rows) == 0),
        "%s\nafter %ld allocations gave %d: %s", query->sql, successes, code, rows);
  free(rows);
  expect_rows(db, query->sql, query->rows);
  close_database(db);
  CHECK(sqlite3_memory_used() == used_before, "%s leaks after %ld allocations", query->sql,
        successes);
  return code == SQLITE_OK;
}

// The extension is registered as the connection opens.
static void check_loading(void) {
  for (long successes = 0; successes == 0 || has_failed; successes++) {
    sqlite3_int64 used_before = sqlite3_memory_used();
    sqlite3 *db;
    has_failed = false;
    successes_left = successes;
    int code = sqlite3_open(":memory:", &db);
    successes_left = -1;
    CHECK(code == SQLITE_OK || code == SQLITE_NOMEM, "after %ld allocations: %d", successes, code);
    if (!has_failed) expect_rows(db, "SELECT count(*) FROM nqueens(4)", "8");
    close_database(db);
    CHECK(sqlite3_memory_used() == used_before, "loading leaks after %ld allocations", successes);
  }
}

// A full cache gives way to the query.
static void check_cache_under_limit(void) {
  sqlite3 *db = open_database();
  sqlite3_hard_heap_limit64(sqlite3_memory_used() + 700000);
  expect_rows(db, "SELECT count(*) FROM nqueens_boards(13)", "73712");
  sqlite3_hard_heap_limit64(0);
  close_database(db);
}

// Past a limit, the refusal comes before any memory is taken for the job.
static void check_refusals_under_limit(void) {
  static const char *const too_large[] = {
      "SELECT * FROM nqueens(65)",
      "SELECT * FROM nqueens_steps(65)",
      "SELECT nqueens_count(29)",
      "SELECT nqueens_solve(10000001)",
      "SELECT nqueens_random(10000001, 1)",
      "SELECT nqueens_valid('{\"n\":10000001}')",
      "SELECT nqueens_format('{\"n\":10000000}', 'svg')",
      "SELECT nqueens_valid('99999999999Q/Q')",
      "SELECT nqueens_valid(zeroblob(100000001))",
  };
  sqlite3 *db = open_database();
  sqlite3_hard_heap_limit64(sqlite3_memory_used() + 200000);
  for (int i = 0; i < LENGTH(too_large); i++) {
    char *message;
    CHECK(try_query(db, too_large[i], &message) == SQLITE_ERROR &&
              strncmp(message, "nqueens", 7) == 0,
          "%s: %s", too_large[i], message);
    free(message);
  }
  sqlite3_hard_heap_limit64(0);
  close_database(db);
}

int main(void) {
  install_faulty_allocator();
  close_database(open_database());
  for (int for_good = 0; for_good < 2; for_good++) {
    fails_for_good = for_good;
    check_loading();
    for (const known_query *query = known_queries; query->sql; query++)
      for (long successes = 0; successes == 0 || has_failed; successes++)
        check_query(query, successes, 0);
  }
  for (const known_query *query = known_queries; query->sql; query++) {
    sqlite3_int64 headroom = 100;
    while (!check_query(query, -1, headroom)) headroom += headroom / 2;
    CHECK(headroom > 100, "%s ran without memory", query->sql);
  }
  check_cache_under_limit();
  check_refusals_under_limit();
}
