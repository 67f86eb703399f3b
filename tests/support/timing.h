// Side-by-side timing for the benchmarks.
#ifndef TIMING_H
#define TIMING_H

#include <stdbool.h>

// Something to time: `run` does it once and returns the seconds that count.
typedef struct contender {
  const char *name;
  double (*run)(const struct contender *self);
  const char *text;     // SQL, or a shell command
  const char *setup;    // SQL that runs first, untimed; may be NULL
  const char *expected; // what the SQL must print; may be NULL
  bool is_new;          // the last release would not finish it
  const void *data;     // for a benchmark's own `run`
} contender;

typedef enum target_kind { TIMES_FASTER, TIMES_AS_LONG } target_kind;

// Wall time, or with BENCH_CLOCK=cpu the CPU time, which serves for tuning on a busy machine.
double seconds_now(void);

// Runs `text` on a fresh connection with one thread.
double run_sql(const contender *self);
// The same with an earlier release in place of this one.
double run_sql_on_first_release(const contender *self);
double run_sql_on_last_release(const contender *self);
// The same in the shell, which alone has generate_series, by the shell's own timer.
// `text` is one statement without double quotes, and gives one line.
double run_sql_in_shell(const contender *self);
double run_command(const contender *self);

// Runs the two in turn, prints their medians and the ratio, and returns whether `ours` is at least
// `target` times faster, or takes at most `target` times as long. A target of 0 only reports.
// If `ours` is run_sql of a query that the last release knows, it must also be no slower than
// there.
bool compare(const char *title, int rounds, contender ours, contender theirs, target_kind kind,
             double target);

#endif
