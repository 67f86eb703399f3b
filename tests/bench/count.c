// The counter against earlier releases, the plain counter and any peer, and the evenness of its
// shares. PEER='program {n}' is a command that counts on one thread, with {n} for the size.
#include <string.h>

#include "core/kernels/kernel.h"
#include "support/boards.h"
#include "support/check.h"
#include "support/database.h"
#include "support/plain.h"

enum { FIRST_N = 8, PARTS = 64 };

// OEIS A000170.
static const char *const totals[] = {
    "92",          "352",          "724",           "2680",          "14200",     "73712",
    "365596",      "2279184",      "14772512",      "95815104",      "666090624", "4968057848",
    "39029188884", "314666222712", "2691008701644", "24233937684440"};

static contender whole_count(int n) {
  static char sql[40];
  snprintf(sql, sizeof sql, "SELECT nqueens_count(%d)", n);
  return (contender){sql + strlen("SELECT "), run_sql, sql, .expected = totals[n - FIRST_N]};
}

static bool against_baseline(const char *title, int rounds, contender ours, double target) {
  contender baseline = ours;
  baseline.name = "release 0.1.0";
  baseline.run = run_sql_on_first_release;
  baseline.setup = NULL;
  return compare(title, rounds, ours, baseline, TIMES_FASTER, target);
}

// A small count is too quick to time alone. Release 0.1.0 has no kernel above avx2, which it picks.
static bool small_against_baseline(int n, const char *puzzle, int calls, const char *kernel,
                                   double target) {
  char *name = sqlite3_mprintf("%d times nqueens_count(%d, '%.20s')", calls, n, puzzle);
  char *title = sqlite3_mprintf("Counting%s, with %s", *puzzle ? " a puzzle" : "", kernel);
  char *setup = sqlite3_mprintf("SELECT nqueens_config('kernel', %Q)", kernel);
  char *sql = sqlite3_mprintf(
      "WITH RECURSIVE call(k) AS (SELECT 1 UNION ALL SELECT k + 1 FROM call WHERE k < %d)"
      "SELECT max(nqueens_count(%d + 0 * k, %Q)) FROM call",
      calls, n, puzzle);
  contender ours = {name, run_sql, sql, setup, .expected = *puzzle ? NULL : totals[n - FIRST_N]};
  bool met = against_baseline(title, 9, ours, target);
  char *texts[] = {name, title, setup, sql};
  for (int i = 0; i < LENGTH(texts); i++) sqlite3_free(texts[i]);
  return met;
}

// With avx2, four of them stay slower than in 0.1.0 on some CPUs. Their guards are what they reach.
static bool puzzles_against_baseline(const char *kernel) {
  static const struct {
    int n, calls;
    const char *queens;
    double with_avx2;
  } puzzles[] = {{12, 300, "b4", 1},       {14, 20, "b4", 1},
                 {16, 2, "b4", 0.8},       {17, 1, "b4", 1},
                 {18, 1, "b4 f9", 0.9},    {20, 1, "b4 f9 k2 q17", 1},
                 {20, 1, "a19 s18 m2", 1}, {24, 1, "j21 e22 t9 a14 x15 s6", 0.6}};
  bool met = true, is_avx2 = strcmp(kernel, "avx2") == 0;
  for (int i = 0; i < LENGTH(puzzles); i++)
    met &= small_against_baseline(puzzles[i].n, puzzles[i].queens, puzzles[i].calls, kernel,
                                  is_avx2 ? puzzles[i].with_avx2 : 1);
  uint64_t seed = 1;
  for (int n = 16; n <= 18; n++) {
    nq_board board = random_board(&seed, n, 90 - 15 * (n - 16));
    char *puzzle = board_as_puzzle(&board);
    met &= small_against_baseline(n, puzzle, 1, kernel, is_avx2 && n == 16 ? 0.95 : 1);
    free(puzzle);
  }
  return met;
}

typedef struct timed_share {
  double seconds, solutions;
} timed_share;

static timed_share time_share(sqlite3 *db, int n, int part, int parts) {
  char sql[100], *count;
  expect_rows(db, "SELECT nqueens_config('threads', 1)", "1");
  snprintf(sql, sizeof sql, "SELECT nqueens_count(%d, '', %d, %d)", n, part, parts);
  double start = seconds_now();
  CHECK(try_query(db, sql, &count) == SQLITE_OK, "%s", count);
  timed_share share = {seconds_now() - start, strtod(count, NULL)};
  free(count);
  close_database(db);
  return share;
}

// The two sides take turns at evenly spaced shares, and are compared by their solutions a second.
// With as many rounds as parts, each does the whole count.
static bool compare_shares(library which, int n, int rounds, int our_parts, int their_parts,
                           double target) {
  timed_share sums[2] = {{0}};
  for (int round = 0; round < rounds; round++)
    for (int side = 0; side < 2; side++) {
      int64_t parts = side ? their_parts : our_parts, part = (2 * round + 1) * parts / (2 * rounds);
      timed_share share =
          time_share(open_library(side ? which : THIS_BUILD), n, (int)part, (int)parts);
      sums[side].seconds += share.seconds;
      sums[side].solutions += share.solutions;
    }
  if (rounds == our_parts) {
    double total = strtod(totals[n - FIRST_N], NULL);
    CHECK(sums[0].solutions == total && sums[1].solutions == total, "n = %d", n);
  }
  double rates[] = {sums[0].solutions / sums[0].seconds, sums[1].solutions / sums[1].seconds};
  bool met = rates[0] / rates[1] >= target;
  printf("Counting n = %d, by %d shares of %d and of %d\n  %-44s %10.3g\n  %-44s %10.3g\n"
         "  %.2f x faster; target %g: %s\n\n",
         n, rounds, our_parts, their_parts, "solutions a second", rates[0],
         which == FIRST_RELEASE ? "release 0.1.0" : "the last release", rates[1],
         rates[0] / rates[1], target, met ? "met" : "MISSED");
  fflush(stdout);
  return met;
}

static bool against_plain(int n, int rounds, double target) {
  contender ours = whole_count(n);
  contender plain = {"plain counter", run_plain_counter, .expected = ours.expected, .data = &n};
  return compare("Counting", rounds, ours, plain, TIMES_FASTER, target);
}

static bool against_peer(const char *peer, int n) {
  const char *size = strstr(peer, "{n}");
  CHECK(size, "PEER needs {n} where the size goes");
  contender ours = whole_count(n);
  char *command = sqlite3_mprintf("%.*s%d%s | grep -q %s", (int)(size - peer), peer, n,
                                  size + strlen("{n}"), ours.expected);
  bool met = compare("Counting beside the peer", n < 19 ? 3 : 1, ours,
                     (contender){"peer", run_command, .text = command}, TIMES_FASTER, 2);
  sqlite3_free(command);
  return met;
}

static void report_kernels(int n) {
  for (int i = 1; nq_kernel_at(i); i++) {
    contender ours = whole_count(n), other = ours;
    char *setup = sqlite3_mprintf("SELECT nqueens_config('kernel', %Q)", nq_kernel_at(i)->name);
    ours.name = nq_kernel_at(0)->name;
    other.name = nq_kernel_at(i)->name;
    other.setup = setup;
    compare(ours.text, 5, ours, other, TIMES_FASTER, 0);
    sqlite3_free(setup);
  }
}

// A share is over in milliseconds, so each gets its best of three, in separate rounds.
static bool check_even_shares(int n) {
  double times[PARTS], total = 0, slowest = 0;
  for (int round = 0; round < 3; round++)
    for (int part = 0; part < PARTS; part++) {
      double time = time_share(open_library(THIS_BUILD), n, part, PARTS).seconds;
      if (round == 0 || time < times[part]) times[part] = time;
    }
  for (int part = 0; part < PARTS; total += times[part++])
    if (times[part] > slowest) slowest = times[part];
  double ratio = slowest / (total / PARTS),
         whole = time_share(open_library(THIS_BUILD), n, 0, 1).seconds;
  printf("%d shares of n = %d take %.2f x as long as the whole\n"
         "  the slowest takes %.2f x the mean; target 2: %s\n\n",
         PARTS, n, total / whole, ratio, ratio <= 2 ? "met" : "MISSED");
  return ratio <= 2;
}

int main(void) {
  const char *peer = getenv("PEER");
  bool met = true;
  for (int n = 16; peer && n <= 20; n++) met &= against_peer(peer, n);
  if (peer) return !met;

  for (int n = FIRST_N; n <= 15; n++)
    met &= small_against_baseline(n, "", 1 << (15 - n) * 13 / 7, nq_kernel_at(0)->name, 1);
  for (int n = 16; n <= 18; n++)
    met &= against_baseline("Counting", n < 18 ? 9 : 7, whole_count(n), n < 18 ? 1 : 3);
  met &= compare_shares(FIRST_RELEASE, 19, 4, 4, 4, 3);
  met &= compare_shares(FIRST_RELEASE, 20, 8, 8, 8, 8);
  met &= compare_shares(FIRST_RELEASE, 21, 8, 100, 1500, 8);
  met &= compare_shares(FIRST_RELEASE, 22, 8, 400, 12000, 25);
  met &= compare_shares(FIRST_RELEASE, 23, 8, 2000, 100000, 25);
  met &= compare_shares(LAST_RELEASE, 19, 16, 16, 16, 1.3);
  met &= compare_shares(LAST_RELEASE, 21, 16, 100, 100, 1.3);
  met &= compare_shares(LAST_RELEASE, 23, 16, 2000, 2000, 1.3);
  met &= compare_shares(LAST_RELEASE, 27, 16, 2000000, 2000000, 1.3);
  met &= compare_shares(LAST_RELEASE, 28, 8, 15000000, 15000000, 1.2);
  for (int i = 0; i == 0 || nq_kernel_at(i + 1); i++) // the portable one only if there is no other
    met &= puzzles_against_baseline(nq_kernel_at(i)->name);
  met &= against_plain(16, 3, 55);
  met &= against_plain(17, 1, 32);
  met &= check_even_shares(18);
  met &= check_even_shares(19);
  report_kernels(18);
  return !met;
}
