// A run of integers can be a board in several ways. These are all the same one:
//
//   1 3 0 2                     the column of each row
//   1 2 2 4 3 1 4 3             flat pairs of a row and a column
//   7 1 14 8                    the numbers of the squares, row by row
//   -1 2 -3 -4 -5 ... -16 0     a SAT solver's model, with a variable for each square
//
// The one with the fewest flaws wins, and in a tie the earliest. A flaw is an empty row or column.
#include <limits.h>

#include "core/notation/find/find.h"

typedef struct integer_run {
  const nq_square *at; // each integer is a `col`
  int count, n, base;
} integer_run;

static void put_queen(nq_squares *to, int row, int col) {
  to->at[to->count++] = (nq_square){row, col};
}

// Each of these adds its queens, for which there is room, and returns the board's size or else 0.
static int as_columns(integer_run run, nq_squares *queens) {
  for (int i = 0; i < run.count; i++)
    if (run.at[i].col != NQ_NO_NUMBER) put_queen(queens, i, run.at[i].col);
  return run.count;
}

static int as_flat_pairs(integer_run run, nq_squares *queens) {
  for (int i = 1; i < run.count && run.at[i - 1].col >= 0 && run.at[i].col >= 0; i += 2)
    put_queen(queens, run.at[i - 1].col, run.at[i].col);
  return 2 * (int)queens->count == run.count ? run.count / 2 : 0;
}

static int as_square_numbers(integer_run run, nq_squares *queens) {
  for (int i = 0, n = run.count; i < n; i++) {
    if (run.at[i].col < run.base || (run.at[i].col - run.base) / n >= n) return 0;
    put_queen(queens, (run.at[i].col - run.base) / n, (run.at[i].col - run.base) % n);
  }
  return run.count;
}

// Other variables may follow those of the squares, if n is known and a 0 ends the model.
static int as_sat_model(integer_run run, nq_squares *queens) {
  int count = run.count - (run.at[run.count - 1].col == 0);
  int n = run.n && count < run.count && count / run.n >= run.n ? run.n : nq_side_of((size_t)count);
  for (int i = 0; i < count; i++) {
    if (run.at[i].col != i + 1 && run.at[i].col != -i - 1) return 0;
    if (run.at[i].col > 0 && i < n * n) put_queen(queens, i / n, i % n);
  }
  return n;
}

static const struct {
  int (*decode)(integer_run run, nq_squares *queens);
  int base, most_flaws; // with more flaws, it takes a neighbour that is written so
  const char *name;
} decodings[] = {[NQ_RUN_OF_COLUMNS] = {as_columns, 0, INT_MAX, NULL},
                 [NQ_RUN_OF_PAIRS] = {as_flat_pairs, 0, 1, "flat pairs"},
                 {as_square_numbers, 0, 0, "square numbers from 0"},
                 {as_square_numbers, 1, 0, "square numbers from 1"},
                 {as_sat_model, 0, INT_MAX, "SAT model"}};

static int decode_as(int decoding, integer_run run, nq_puzzle *board) {
  run.base = decodings[decoding].base;
  board->queens.count = 0;
  return board->n = decodings[decoding].decode(run, &board->queens);
}

nq_status nq_decode(nq_host *host, const nq_fragment *list, nq_reading *best, nq_puzzle *board) {
  integer_run run = {list->numbers.at + best->first, (int)list->numbers.count - best->first,
                     best->n, 0};
  int tries = list->style == NQ_PACKED_STYLE ? 1 : sizeof decodings / sizeof *decodings;
  NQ_TRY(NQ_RESERVE(host, &board->queens, (size_t)run.count));
  best->flaws = INT_MAX;
  for (int i = 0, neighbours = best->decoding; i < tries && best->flaws; i++) {
    if (nq_stopped(host, NQ_CHARACTER_COST * (uint64_t)run.count)) return NQ_STOPPED;
    int n = decode_as(i, run, board);
    if (i && (n < NQ_SMALLEST_SIZE || (run.count == best->size && n != best->size))) continue;
    int flaws = i ? nq_empty_lines(&board->queens, n, true) : n - (int)board->queens.count;
    flaws += nq_empty_lines(&board->queens, n, false);
    if (flaws < best->flaws && (flaws <= decodings[i].most_flaws || i == neighbours))
      *best = (nq_reading){best->first, best->n, best->size, i, flaws, decodings[i].name};
  }
  if (best->flaws) decode_as(best->decoding, run, board);
  return NQ_OK;
}

// A broken board has some numbers far off it. A table of counts has many, or has repeats as well.
// Numbers beside a fraction are likely measurements, and bare digits a count.
bool nq_is_like_a_board(const nq_squares *queens, int size, const nq_fragment *end, nq_hint hint) {
  int count = end->numbers.count ? size : (int)queens->count, strays = 0;
  for (size_t i = 0; i < queens->count; i++)
    strays += queens->at[i].row > size + 1 || queens->at[i].col > size + 1;
  bool is_due = hint == NQ_BOARD_IS_DUE, is_packed = end->style == NQ_PACKED_STYLE;
  if (4 * strays > count) return is_due && is_packed;
  int empty_rows = end->numbers.count ? 0 : nq_empty_lines(queens, count, true);
  int flaws = empty_rows + nq_empty_lines(queens, count, false);
  if (is_packed) return is_due || flaws + strays <= (count >= NQ_LONGER_THAN_A_COUNT);
  if (end->kind == NQ_LONE_NUMBER) return is_due || flaws + strays <= 1;
  if (end->has_fraction) return !flaws || (is_due && !strays);
  return hint != NQ_IN_A_TABLE || !strays || empty_rows || 4 * flaws <= count;
}
