// The counter against the plain counter, in shares, and against any peer:
// PEER='program {n}' is a command that counts on one thread, with {n} for the size.
#include <string.h>

#include "support/check.h"
#include "support/database.h"
#include "support/plain.h"

enum { FIRST_N = 16, PARTS = 64 };

// OEIS A000170.
static const contender counts[] = {
    {"nqueens_count(16)", run_sql, "SELECT nqueens_count(16)", .expected = "14772512"},
    {"nqueens_count(17)", run_sql, "SELECT nqueens_count(17)", .expected = "95815104"},
    {"nqueens_count(18)", run_sql, "SELECT nqueens_count(18)", .expected = "666090624"},
    {"nqueens_count(19)", run_sql, "SELECT nqueens_count(19)", .expected = "4968057848"},
};

static bool against_plain(int n, int rounds, double target) {
  contender ours = counts[n - FIRST_N];
  contender plain = {"plain counter", run_plain_counter, .expected = ours.expected, .data = &n};
  return compare("Counting", rounds, ours, plain, TIMES_FASTER, target);
}

static bool against_peer(const char *peer, int n) {
  const char *size = strstr(peer, "{n}");
  CHECK(size, "PEER needs {n} where the size goes");
  contender ours = counts[n - FIRST_N];
  char *command = sqlite3_mprintf("%.*s%d%s | grep -q %s", (int)(size - peer), peer, n,
                                  size + strlen("{n}"), ours.expected);
  bool met = compare("Counting beside the peer", n < 19 ? 5 : 1, ours,
                     (contender){"peer", run_command, .text = command}, TIMES_FASTER, 2);
  sqlite3_free(command);
  return met;
}

static double time_share(int n, int part, int parts) {
  char sql[100];
  snprintf(sql, sizeof sql, "SELECT nqueens_count(%d, '', %d, %d)", n, part, parts);
  return run_sql(&(contender){.text = sql});
}

static bool check_even_shares(void) {
  double total = 0, slowest = 0;
  for (int part = 0; part < PARTS; part++) {
    double time = time_share(18, part, PARTS);
    total += time;
    if (time > slowest) slowest = time;
  }
  double ratio = slowest / (total / PARTS);
  printf(
      "%d shares of n = 18, %.2f s in all\n  the slowest takes %.2f x the mean; target 2: %s\n\n",
      PARTS, total, ratio, ratio <= 2 ? "met" : "MISSED");
  return ratio <= 2;
}

static void report_small_jobs(void) {
  double total = 0;
  for (int part = 0; part < 100000; part += 4999) total += time_share(22, part, 100000);
  printf("One of 100,000 shares of n = 22\n  %.3f s, the mean of 21\n\n", total / 21);
  contender calls = {
      .text =
          "WITH RECURSIVE call(k) AS (SELECT 1 UNION ALL SELECT k + 1 FROM call WHERE k < 10000)"
          "SELECT sum(nqueens_count(8 + 0 * k)) FROM call",
      .expected = "920000"};
  printf("nqueens_count(8)\n  %.1f microseconds, the mean of 10,000\n\n", run_sql(&calls) * 100);
}

int main(void) {
  bool met = against_plain(16, 5, 55);
  met &= against_plain(17, 1, 32);
  met &= check_even_shares();
  report_small_jobs();
  const char *peer = getenv("PEER");
  for (int i = 0; peer && i < LENGTH(counts); i++) met &= against_peer(peer, FIRST_N + i);
  return !met;
}
