// Counts and tables of puzzles that have no solution, against the solver that refutes them.
#include "support/check.h"
#include "support/database.h"
#include "support/shapes.h"
#include "support/timing.h"

// A query may take five times as long as the solver, and 10 ms more.
static double run_allowance(const contender *self) { return 5 * run_sql(self) + 0.010; }

// The slowest of the queries, each of which gives 0.
static double run_slowest_query(const contender *self) {
  static const char *const queries[] = {
      "SELECT nqueens_count(n, puzzle) FROM puzzles",
      "SELECT count(*) FROM (SELECT 1 FROM puzzles, nqueens(n, puzzle) LIMIT 1)",
      "SELECT count(cols) FROM puzzles, nqueens_boards(n, puzzle)",
      "SELECT count(*) FROM puzzles, nqueens_squares(n, puzzle) WHERE status = 'possible'",
      "SELECT sum(solutions) FROM puzzles, nqueens_squares(n, puzzle)",
  };
  double slowest = 0;
  for (int i = 0; i < LENGTH(queries); i++) {
    double seconds =
        run_sql(&(contender){.text = queries[i], .setup = self->setup, .expected = "0"});
    if (seconds > slowest) slowest = seconds;
  }
  return slowest;
}

// Fills a table with this many puzzles, of successive seeds. The caller frees the SQL.
static char *table_of(shape wanted, int count) {
  sqlite3_str *fill = sqlite3_str_new(NULL);
  sqlite3_str_appendall(fill, "CREATE TABLE puzzles(n, puzzle);");
  for (; count > 0; count--, wanted.seed++) {
    cell_grid grid = draw_shape(wanted);
    char *puzzle = grid_as_text(grid);
    sqlite3_str_appendf(fill, "INSERT INTO puzzles VALUES (%d, %Q);", wanted.n, puzzle);
    free(puzzle);
    free(grid.cells);
  }
  return sqlite3_str_finish(fill);
}

static bool compare_with_solver(shape wanted) {
  char *setup = table_of(wanted, 1), title[80];
  snprintf(title, sizeof title, "No solution at n = %d: %s, %d", wanted.n, shape_name(wanted.kind),
           wanted.size);
  bool met = compare(
      title, 5, (contender){"the slowest count or table", run_slowest_query, .setup = setup},
      (contender){"5 x nqueens_solve + 10 ms", run_allowance,
                  "SELECT nqueens_solve(n, puzzle) IS NULL FROM puzzles", setup, .expected = "1"},
      TIMES_AS_LONG, 1);
  sqlite3_free(setup);
  return met;
}

// About half of these have solutions, and there an attempt to refute is wasted.
static void compare_listing_with_counting(void) {
  char *setup = table_of((shape){SPARSE, 28, 72, 1}, 100);
  compare("100 blocked boards at n = 28", 5,
          (contender){"listing", run_sql,
                      "SELECT count(row_string) FROM puzzles, nqueens(n, puzzle)", .setup = setup},
          (contender){"counting", run_sql, "SELECT sum(nqueens_count(n, puzzle)) FROM puzzles",
                      .setup = setup},
          TIMES_AS_LONG, 0);
  sqlite3_free(setup);
}

int main(void) {
  bool met = true;
  for (int i = 0; refuted_shapes[i].n; i++) met &= compare_with_solver(refuted_shapes[i]);
  compare_listing_with_counting();
  return !met;
}
