// nqueens_solve against the general solvers clasp and CaDiCaL, and against earlier releases.
//
// BOARDS may name a file to use instead of the seeded hard boards. After a heading, each of its
// lines has a name, n, whether the board is solvable, and JSON rows of `.` and `x`, with tabs
// between.
#include <math.h>
#include <string.h>

#include "support/check.h"
#include "support/database.h"
#include "support/peers.h"
#include "support/timing.h"

enum {
  SMALLEST_HARD_N = 48,
  // Luck decides the time of one board, so it takes many. The peers have time for the first few.
  HARD_BOARDS = 36,
  HARD_BOARDS_FOR_PEERS = 9,
  HARD_SEEDS = 24,
  STRUCTURED_SEEDS = 40,
  MAX_BOARDS = 400,
  STRUCTURED_SECONDS = 20, // for one puzzle
  HARD_SECONDS = 120,
};

typedef struct family {
  int count, seeds;
  double limit_seconds;
  cell_grid grids[MAX_BOARDS];
  outcome outcomes[MAX_BOARDS]; // as nqueens_solve says
} family;

static family structured = {.seeds = STRUCTURED_SEEDS, .limit_seconds = STRUCTURED_SECONDS},
              hard = {.seeds = HARD_SEEDS, .limit_seconds = HARD_SECONDS};

static void make_structured_puzzles(void) {
  for (int i = 0; structured_shapes[i].n; i++)
    structured.grids[structured.count++] = draw_shape(structured_shapes[i]);
}

static void make_hard_boards(void) {
  for (; hard.count < HARD_BOARDS; hard.count++)
    hard.grids[hard.count] = draw_shape(hard_shape(hard.count));
}

static void read_hard_boards(const char *path) {
  FILE *file = fopen(path, "r");
  CHECK(file, "cannot open %s", path);
  for (char line[8192]; fgets(line, sizeof line, file);) {
    const char *size = strchr(line, '\t'), *cell = strchr(line, '[');
    int n = size && cell ? (int)strtol(size, NULL, 10) : 0;
    if (n < SMALLEST_HARD_N) continue;
    CHECK(n <= 64 && hard.count < MAX_BOARDS, "%s: too large", path);
    cell_grid grid = hard.grids[hard.count++] = draw_shape((shape){CORNER, n, 0, 0});
    for (int square = 0; square < n * n; square++) {
      cell = strpbrk(cell + 1, ".x");
      CHECK(cell, "%s: board %d is short", path, hard.count);
      grid.cells[square] = *cell;
    }
  }
  fclose(file);
  CHECK(hard.count > 0, "%s has no board of n = %d or more", path, SMALLEST_HARD_N);
}

// The structured puzzles go to nqueens_random, as nqueens_solve would recognise its own staircase.
static double solve_all(sqlite3 *db, family *puzzles, int seed) {
  double total = 0;
  for (int i = 0; i < puzzles->count; i++) {
    char *puzzle = grid_as_text(puzzles->grids[i]), *answer;
    char *sql = sqlite3_mprintf("SELECT nqueens_valid(nqueens_random(%d, %d, %Q))",
                                puzzles->grids[i].n, seed, puzzle);
    double start = seconds_now();
    CHECK(try_query(db, sql, &answer) == SQLITE_OK && *answer != '0', "puzzle %d: %s", i, answer);
    double seconds = seconds_now() - start;
    CHECK(seconds < puzzles->limit_seconds, "puzzle %d took %.0f s", i, seconds);
    total += seconds;
    outcome found = *answer == '1' ? SOLVABLE : UNSOLVABLE;
    CHECK(puzzles->outcomes[i] == NO_ANSWER || puzzles->outcomes[i] == found, "puzzle %d", i);
    puzzles->outcomes[i] = found;
    free(answer);
    sqlite3_free(sql);
    free(puzzle);
  }
  close_database(db);
  return total;
}

static double run_solver(const contender *self) {
  return solve_all(open_library(THIS_BUILD), (family *)self->data, 0);
}

// Even the total of a family varies by half from seed to seed, so the releases take turns at
// several.
static bool compare_with_last_release(const char *title, family *puzzles) {
  double ours = 0, theirs = 0;
  for (int seed = 0; seed < puzzles->seeds; seed++) {
    ours += solve_all(open_library(THIS_BUILD), puzzles, seed) / puzzles->seeds;
    theirs += solve_all(open_library(LAST_RELEASE), puzzles, seed) / puzzles->seeds;
  }
  printf("%s (mean of %d seeds)\n  %-44s %10.4f s\n  %-44s %10.4f s\n  %.2f x as long; target 1: "
         "%s\n\n",
         title, puzzles->seeds, "the solver", ours, "the last release", theirs, ours / theirs,
         ours <= theirs ? "met" : "MISSED");
  return ours <= theirs;
}

// A puzzle without an answer counts as the limit, which flatters the peer.
static double ask_about_all(peer who, const family *puzzles, double stop_at) {
  double total = 0;
  int asked = 0, answered = 0;
  for (; asked < puzzles->count && total < stop_at; asked++) {
    timed_outcome result =
        ask_peer(who, puzzles->grids[asked], fmin(puzzles->limit_seconds, stop_at - total + 1));
    CHECK(result.outcome == NO_ANSWER || result.outcome == puzzles->outcomes[asked],
          "%s disagrees on puzzle %d", peer_name(who), asked);
    answered += result.outcome != NO_ANSWER;
    total += result.seconds;
  }
  printf("%s answers %d of the %s%d puzzles in %.1f s.\n", peer_name(who), answered,
         asked < puzzles->count ? "first " : "", asked, total);
  return total;
}

// The second peer is stopped once it is past the first one's total.
static double run_better_peer(const contender *self) {
  double first = ask_about_all(CLASP, self->data, INFINITY);
  return fmin(first, ask_about_all(CADICAL, self->data, first));
}

static bool compare_with_peers(const char *title, const family *puzzles, double target) {
  return compare(
      title, 1, (contender){"the solver, which answers all", run_solver, .data = puzzles},
      (contender){"the better peer", run_better_peer, .data = puzzles}, TIMES_FASTER, target);
}

static bool compare_small_puzzles(void) {
  const char *setup =
      "CREATE TABLE puzzles AS WITH RECURSIVE ids(id) AS (VALUES (0) UNION ALL SELECT id + 1 FROM "
      "ids WHERE id < 99999) SELECT n, printf('{\"queens\":[[%d,%d],[%d,%d]]}', id / 5 % 4, id / "
      "20 % n, "
      "4 + id / 240 % 4, id / 960 % n) AS puzzle FROM (SELECT id, 8 + id % 5 AS n FROM ids)";
  const char *sql = "SELECT count(nqueens_solve(n, puzzle)) FROM puzzles";
  return compare("100,000 puzzles at n = 8 to 12", 5,
                 (contender){"nqueens_solve", run_sql, sql, setup, .expected = NULL},
                 (contender){"0.1.0", run_sql_on_first_release, sql, setup, .expected = NULL},
                 TIMES_AS_LONG, 1);
}

int main(void) {
  const char *path = getenv("BOARDS");
  if (path)
    read_hard_boards(path);
  else
    make_hard_boards();
  make_structured_puzzles();

  bool met = compare_small_puzzles();
  met &= compare_with_last_release("Hard blocked boards, in total", &hard);
  met &= compare_with_last_release("Structured puzzles, in total", &structured);
  if (!peers_are_installed()) {
    fputs("The puzzle benchmark needs clasp and CaDiCaL. On Debian: apt install clasp cadical\n",
          stderr);
    return 1;
  }
  if (!path) hard.count = HARD_BOARDS_FOR_PEERS;
  met &= compare_with_peers("Hard blocked boards against the peers", &hard, 8);
  met &= compare_with_peers("Structured puzzles, in total", &structured, 10);
  return !met;
}
