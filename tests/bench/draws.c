// nqueens_estimate and nqueens_sample against the plain counter, and on two threads against one.
#include "support/check.h"
#include "support/plain.h"

static const contender jobs[] = {
    {"an estimate of n = 28 to 0.1%", run_sql,
     "SELECT relative_error <= 0.001 FROM nqueens_estimate(28, '', 0.001)", .expected = "1"},
    {"an estimate of n = 100 to 1%", run_sql,
     "SELECT relative_error <= 0.01 FROM nqueens_estimate(100, '', 0.01)", .expected = "1"},
    {"an estimate of n = 1,000 to 10%", run_sql,
     "SELECT relative_error <= 0.1 FROM nqueens_estimate(1000, '', 0.1)", .expected = "1"},
    {"10,000 samples of n = 28", run_sql, "SELECT count(cols) FROM nqueens_sample(28, 10000)",
     .expected = "10000"},
    {"1,000 samples of n = 100", run_sql, "SELECT count(cols) FROM nqueens_sample(100, 1000)",
     .expected = "1000"},
};
static const double targets[LENGTH(jobs)] = {2, 0.5, 0.5, 0.5, 0.5};

// The plain counter takes many times as long as any of the jobs, so they share its three runs.
enum { ROUNDS = 3 };

static double run_plain_counter_in_turn(const contender *self) {
  static double times[ROUNDS];
  static int calls;
  if (calls < ROUNDS) times[calls] = run_plain_counter(self);
  return times[calls++ % ROUNDS];
}

static bool compare_threads(const char *name, const char *sql, const char *expected) {
  contender one = {name, run_sql, sql, .expected = expected}, two = one;
  two.name = "the same on two threads";
  two.setup = "SELECT nqueens_config('threads', 2)";
  return compare("Draws on threads", 15, two, one, TIMES_FASTER, 1.8);
}

int main(void) {
  contender plain = {"plain counter, n = 16", run_plain_counter_in_turn, .expected = "14772512",
                     .data = &(int){16}};
  bool met = true;
  for (int i = 0; i < LENGTH(jobs); i++)
    met &= compare("Draws", ROUNDS, jobs[i], plain, TIMES_AS_LONG, targets[i]);
  met &=
      compare_threads("an estimate of n = 100 to 0.5%",
                      "SELECT relative_error <= 0.005 FROM nqueens_estimate(100, '', 0.005)", "1");
  met &= compare_threads("4,000 samples of n = 100",
                         "SELECT count(cols) FROM nqueens_sample(100, 4000)", "4000");
  return !met;
}
