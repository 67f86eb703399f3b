// The first rows of large boards, and rows that nobody reads.
#include "support/check.h"
#include "support/first_boards.h"
#include "support/plain.h"

static const contender plain = {"plain counter at n = 16", run_plain_counter,
                                .expected = "14772512", .data = (const int[]){16}};

typedef struct sizes {
  int smallest, largest;
  bool adds_up; // or else only the slowest counts
} sizes;

// `text` is a format for n. Without `expected`, it must give the first board.
static double run_on_sizes(const contender *self) {
  const sizes *range = self->data;
  double total = 0, slowest = 0;
  int slowest_n = 0;
  for (int n = range->smallest; n <= range->largest; n++) {
    char sql[200];
    snprintf(sql, sizeof sql, self->text, n);
    const char *first = n > 0 && n <= LARGEST_PUBLISHED_N ? first_boards[n] : NULL;
    double seconds =
        run_sql(&(contender){.text = sql, .expected = self->expected ? self->expected : first});
    total += seconds;
    if (seconds > slowest) slowest = seconds, slowest_n = n;
    if (range->adds_up && n > 47) printf("n = %d: %.2f s\n", n, seconds);
  }
  if (!range->adds_up) printf("n = %d is the slowest.\n", slowest_n);
  return range->adds_up ? total : slowest;
}

static bool against_plain(const char *title, const char *sql, const char *expected, sizes range,
                          double target) {
  contender ours = {range.adds_up ? "all together" : "the slowest", run_on_sizes, sql,
                    .expected = expected, .data = &range};
  return compare(title, range.adds_up ? 1 : 3, ours, plain, TIMES_AS_LONG, target);
}

static double run_allowance(const contender *self) { return 10 * run_sql(self) + 0.010; }

static bool against_series(const char *sql, const char *expected, const char *series,
                           const char *series_expected, double target) {
  return compare(
      sql, 5, (contender){"the table", run_sql_in_shell, sql, .expected = expected},
      (contender){"generate_series", run_sql_in_shell, series, .expected = series_expected},
      TIMES_AS_LONG, target);
}

int main(void) {
  const char *first = "SELECT cols FROM nqueens_boards(%d) LIMIT 1";
  bool met = against_plain("The first board, to n = 47", first, NULL, (sizes){1, 47, false}, 0.1);
  met &= against_plain("The first boards, to n = 64", first, NULL, (sizes){1, 64, true}, 20);
  met &= against_plain("The first 100 boards, n = 36 to 47",
                       "SELECT count(cols) FROM (SELECT cols FROM nqueens_boards(%d) LIMIT 100)",
                       "100", (sizes){36, 47, false}, 1);
  met &=
      against_plain("The last board of a puzzle, n = 36 to 47",
                    "SELECT nqueens_valid(cols) FROM nqueens_boards(%d, '{\"queens\":[[30,30]]}') "
                    "ORDER BY solution_id DESC LIMIT 1",
                    "1", (sizes){36, 47, false}, 1);
  met &= compare("Two solutions exist", 11,
                 (contender){"nqueens_boards(50, 'a1')", run_sql,
                             "SELECT count(*) FROM nqueens_boards(50, 'a1') WHERE solution_id <= 2",
                             .expected = "2", .is_new = true},
                 (contender){"10 x nqueens_solve + 10 ms", run_allowance,
                             "SELECT nqueens_valid(nqueens_solve(50, 'a1'))", .expected = "1"},
                 TIMES_AS_LONG, 1);
  met &= against_series("SELECT count(*) FROM nqueens_boards(17)", "95815104",
                        "SELECT count(*) FROM generate_series(1, 95815104)", "95815104", 1.5);
  // SQLite's own table would seek to an OFFSET, so it counts as many rows instead.
  met &= against_series("SELECT cols FROM nqueens_boards(17) LIMIT 1 OFFSET 90000000",
                        "[15,2,0,13,10,7,3,1,12,14,9,11,5,16,4,6,8]",
                        "SELECT count(*) FROM generate_series(1, 90000001)", "90000001", 2);
  return !met;
}
