// nqueens_read against the shell that wrote its text, and against ten times the text.
#include <string.h>
#include <unistd.h>

#include "support/check.h"
#include "support/database.h"
#include "support/patterns.h"
#include "support/timing.h"

#define SHELL "$SQLITE3 :memory: \".load $LIBRARY\" "

static bool compare_with_writing(const char *title, const char *query) {
  char *write = sqlite3_mprintf(SHELL "\"%s\" >$BOARDS", query);
  run_command(&(contender){.text = write});
  bool met = compare(
      title, 5,
      (contender){"nqueens_read, with cols and fault", run_command,
                  .text = SHELL
                  "\"SELECT count(cols), count(fault) FROM nqueens_read(readfile('$BOARDS'))\""
                  " | grep -qx '365596|0'"},
      (contender){"the shell, writing them", run_command, .text = write}, TIMES_AS_LONG, 2);
  sqlite3_free(write);
  return met;
}

static double run_reading(const contender *self) {
  sqlite3 *db = open_library(THIS_BUILD);
  double start = seconds_now();
  memory_to_read(db, self->data, self->text);
  double elapsed = seconds_now() - start;
  close_database(db);
  return elapsed;
}

static double extra_memory(const text_pattern *pattern, const char *text) {
  sqlite3 *db = open_library(THIS_BUILD);
  int64_t memory = memory_to_read(db, pattern, text);
  close_database(db);
  return (double)memory - (double)strlen(text);
}

static bool check_memory(void) {
  enum { MOST_KILOBYTES = 64 };
  text_pattern grids = {"", FIND_BOARDS, "", ".Q..\n...Q\nQ...\n..Q.\n", "", 1};
  char *text = repeat_pattern(&grids, 80000000);
  double extra = extra_memory(&grids, text);
  free(text);
  bool met = extra <= 1024 * MOST_KILOBYTES;
  printf("80 MB of grids\n  %.1f kB beyond the cursor's copy of the text; target %d: %s\n\n",
         extra / 1024, MOST_KILOBYTES, met ? "met" : "MISSED");
  return met;
}

// A quadratic step would make the ratio 100. Fresh memory for one huge line makes it a little
// over 10.
static bool check_growth(const text_pattern *pattern) {
  char *small = repeat_pattern(pattern, 1000000), *large = repeat_pattern(pattern, 10000000);
  bool met =
      compare(pattern->name, 3, (contender){"10 MB", run_reading, .text = large, .data = pattern},
              (contender){"1 MB", run_reading, .text = small, .data = pattern}, TIMES_AS_LONG, 15);
  free(small);
  free(large);
  return met;
}

int main(void) {
  char path[] = "/tmp/nqueens-boards-XXXXXX";
  int file = mkstemp(path);
  CHECK(file >= 0 && close(file) == 0 && setenv("BOARDS", path, 1) == 0, "%s", path);
  bool met = compare_with_writing("All boards of n = 14, a row at a time",
                                  "SELECT row_string FROM nqueens(14)");
  met &= compare_with_writing(
      "All boards of n = 14, a grid at a time",
      "SELECT nqueens_format(cols, 'grid') || char(10) FROM nqueens_boards(14)");
  CHECK(unlink(path) == 0, "%s", path);
  met &= check_memory();
  for (const text_pattern *pattern = text_patterns; pattern->name; pattern++)
    met &= check_growth(pattern);
  return !met;
}
