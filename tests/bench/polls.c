// How often long searches look for an interrupt. The longest gap bounds the wait after Ctrl-C.
#include "support/check.h"
#include "support/database.h"
#include "support/timing.h"

typedef struct stopwatch {
  double start, last, longest_gap;
  long instructions;
} stopwatch;

static void note_gap(stopwatch *self) {
  double now = seconds_now();
  if (now - self->last > self->longest_gap) self->longest_gap = now - self->last;
  self->last = now;
}

static int on_instruction(void *context) {
  stopwatch *self = context;
  note_gap(self);
  self->instructions++;
  return self->last - self->start > 3;
}

int main(void) {
  static const char *const searches[] = {
      "SELECT count(*) FROM nqueens(32)",
      "SELECT count(*) FROM nqueens(64)",
      "SELECT max(solution_id) FROM nqueens(20)",
      "SELECT nqueens_count(22)",
      "SELECT nqueens_count(28)",
      "SELECT nqueens_valid(nqueens_random(10000000, 1))",
  };
  bool met = true;
  puts("Polls: the longest gap (target 50 ms), and a progress handler's instructions a second");
  for (int i = 0; i < LENGTH(searches); i++) {
    sqlite3 *db = open_database();
    stopwatch watch = {.start = seconds_now(), .last = seconds_now()};
    sqlite3_progress_handler(db, 1, on_instruction, &watch);
    sqlite3_exec(db, searches[i], NULL, NULL, NULL);
    note_gap(&watch);
    printf("  %-50s %6.1f ms %8.0f\n", searches[i], watch.longest_gap * 1000,
           (double)watch.instructions / (watch.last - watch.start));
    met &= watch.longest_gap <= 0.05;
    close_database(db);
  }
  printf("  %s\n\n", met ? "met" : "MISSED");
  return !met;
}
