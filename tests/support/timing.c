#include "support/timing.h"

#include <string.h>
#include <sys/resource.h>
#include <time.h>

#include "support/check.h"
#include "support/database.h"

enum { MAX_ROUNDS = 101 };

static double cpu_seconds(int who) {
  struct rusage usage;
  getrusage(who, &usage);
  return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
}

double seconds_now(void) {
  const char *clock = getenv("BENCH_CLOCK");
  if (clock && strcmp(clock, "cpu") == 0)
    return cpu_seconds(RUSAGE_SELF) + cpu_seconds(RUSAGE_CHILDREN);
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static double time_sql(sqlite3 *db, const contender *self) {
  expect_rows(db, "SELECT nqueens_config('threads', 1)", "1");
  if (self->setup)
    CHECK(sqlite3_exec(db, self->setup, NULL, NULL, NULL) == SQLITE_OK, "%s", sqlite3_errmsg(db));
  char *rows;
  double start = seconds_now();
  int code = try_query(db, self->text, &rows);
  double elapsed = seconds_now() - start;
  CHECK(code == SQLITE_OK && (!self->expected || strcmp(rows, self->expected) == 0), "%s gave %s",
        self->text, rows);
  free(rows);
  close_database(db);
  return elapsed;
}

double run_sql(const contender *self) { return time_sql(open_library(THIS_BUILD), self); }

double run_sql_on_first_release(const contender *self) {
  return time_sql(open_library(FIRST_RELEASE), self);
}

double run_sql_on_last_release(const contender *self) {
  return time_sql(open_library(LAST_RELEASE), self);
}

static bool last_release_can_run(const contender *self) {
  if (self->run != run_sql || self->is_new) return false;
  sqlite3 *db = open_library(LAST_RELEASE);
  sqlite3_stmt *statement = NULL;
  bool can = (!self->setup || sqlite3_exec(db, self->setup, NULL, NULL, NULL) == SQLITE_OK) &&
             sqlite3_prepare_v2(db, self->text, -1, &statement, NULL) == SQLITE_OK;
  sqlite3_finalize(statement);
  close_database(db);
  return can;
}

double run_sql_in_shell(const contender *self) {
  char *command = sqlite3_mprintf("printf '%%s\\n' \".load $LIBRARY\" \"SELECT "
                                  "nqueens_config('threads', 1);\" '.timer on' \"%s;\" | $SQLITE3",
                                  self->text);
  FILE *shell = popen(command, "r");
  CHECK(shell, "%s", command);
  char answer[100], timer[100];
  CHECK(fscanf(shell, "1 %99[^\n] Run Time: real %99s%*[^\n]", answer, timer) == 2, "%s", command);
  CHECK(pclose(shell) == 0 && strcmp(answer, self->expected) == 0, "%s gave %s", command, answer);
  sqlite3_free(command);
  return strtod(timer, NULL);
}

double run_command(const contender *self) {
  double start = seconds_now();
  CHECK(system(self->text) == 0, "%s", self->text);
  return seconds_now() - start;
}

static int by_value(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *times, int count) {
  qsort(times, (size_t)count, sizeof *times, by_value);
  return times[count / 2];
}

// By the best times, as noise only ever adds. Even those differ by a tenth for the same code.
static bool report_last_release(double our_best, double *old_times, int rounds) {
  const double noise = 1.15, clock_noise = 0.0002;
  median(old_times, rounds);
  bool met = our_best <= noise * old_times[0] + clock_noise;
  printf("\n  %.2f x as long as in the last release: %s", our_best / old_times[0],
         met ? "met" : "MISSED");
  return met;
}

bool compare(const char *title, int rounds, contender ours, contender theirs, target_kind kind,
             double target) {
  double our_times[MAX_ROUNDS], their_times[MAX_ROUNDS], old_times[MAX_ROUNDS];
  bool has_old = last_release_can_run(&ours);
  CHECK(rounds >= 1 && rounds <= MAX_ROUNDS, "%d rounds", rounds);
  for (int round = 0; round < rounds; round++) {
    our_times[round] = ours.run(&ours);
    their_times[round] = theirs.run(&theirs);
    if (has_old) old_times[round] = run_sql_on_last_release(&ours);
  }
  double our_time = median(our_times, rounds), their_time = median(their_times, rounds);
  double ratio = kind == TIMES_FASTER ? their_time / our_time : our_time / their_time;
  bool met = target == 0 || (kind == TIMES_FASTER ? ratio >= target : ratio <= target);
  printf("%s (median and best of %d)\n", title, rounds);
  printf("  %-44s %10.4f s %10.4f s\n", ours.name, our_time, our_times[0]); // sorted by now
  printf("  %-44s %10.4f s %10.4f s\n", theirs.name, their_time, their_times[0]);
  printf("  %.2f x %s", ratio, kind == TIMES_FASTER ? "faster" : "as long");
  if (target != 0) printf("; target %g: %s", target, met ? "met" : "MISSED");
  if (has_old) met &= report_last_release(our_times[0], old_times, rounds);
  printf("\n\n");
  fflush(stdout);
  return met;
}
