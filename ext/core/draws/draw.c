#include "core/draws/draw.h"

#include <string.h>

#include "core/base/random.h"

enum {
  MOST_COUNTED_ROWS = 32,
  COUNTED_SQUARES = 62, // on average, so that most lists fit a word. Dear draws repay some more
  ROUND_PACE = 400,     // see is_round_due
  // Rough nanoseconds for all lanes: for each column of a band, of a round's end and of a pick.
  BAND_COST = 4,
  REWEIGH_COST = 10,
  PICK_COST = 5,
  ENDING_COST = 500, // to list one lane's last squares
};

bool nq_drawer_init(nq_drawer *drawer, nq_host *host, const nq_guide *guide) {
  const nq_open_board *board = &guide->board;
  size_t n = (size_t)board->n, line_count = nq_line_count(board->n) + NQ_BAND_ROWS;
  size_t rows = (size_t)nq_min((uint64_t)board->open, MOST_COUNTED_ROWS) + 1;
  *drawer = (nq_drawer){.guide = guide};
  char *block = drawer->block =
      nq_allocate(host, line_count * sizeof(nq_draw_line) + (n + 1) * sizeof(nq_lanes) +
                            n * NQ_DRAW_LANES * sizeof *drawer->picks + n + NQ_BAND_ROWS);
  if (!block || !nq_completer_init(&drawer->completer, host, board->n, rows * rows * rows)) {
    host->release(block);
    return false;
  }
  nq_draw_line *lines = (nq_draw_line *)(block + -(uintptr_t)block % sizeof(nq_lanes));
  drawer->lines =
      (nq_draw_lines){board->n, board->allowed, lines, (nq_lanes *)(lines + line_count)};
  drawer->picks = (uint16_t *)(drawer->lines.sums + n);
  drawer->is_open = memset(drawer->picks + n * NQ_DRAW_LANES, false, n + NQ_BAND_ROWS);
  return true;
}

void nq_drawer_free(nq_drawer *drawer, nq_host *host) {
  host->release(drawer->block);
  host->release(drawer->completer.lines);
}

static void start_draws(nq_drawer *drawer) {
  const nq_open_board *board = &drawer->guide->board;
  for (size_t line = (size_t)board->n; line < nq_line_count(board->n) + NQ_BAND_ROWS; line++) {
    nq_draw_line start = {0};
    for (int lane = 0; lane < NQ_DRAW_LANES; lane++) start.weight.at[lane] = board->weights[line];
    drawer->lines.at[line] = start;
  }
  for (int i = 0; i < board->open; i++) drawer->is_open[board->rows[i]] = true;
  for (int lane = 0; lane < NQ_DRAW_LANES; lane++) drawer->odds[lane] = (nq_weight){1, 0};
  drawer->step = drawer->stale_steps = 0;
}

static nq_status charge_drawer(nq_drawer *drawer, nq_host *host, int cost_per_col) {
  uint64_t work = (uint64_t)cost_per_col * (uint64_t)drawer->lines.n;
  drawer->work += work;
  return nq_stopped(host, work) ? NQ_STOPPED : NQ_OK;
}

static nq_status run_round(nq_drawer *drawer, nq_host *host) {
  for (int row = 0; row < drawer->lines.n; row++) {
    if (!drawer->is_open[row]) continue;
    host->kernel->spread(&drawer->lines, row, drawer->is_open + row);
    NQ_TRY(charge_drawer(drawer, host, BAND_COST));
    row += NQ_BAND_ROWS - 1;
  }
  host->kernel->reweigh(&drawer->lines);
  drawer->stale_steps = 0;
  return charge_drawer(drawer, host, REWEIGH_COST);
}

// The fewer squares a row has left, the more a queen upsets the balance, and the less a round
// costs. The least variance for the time comes with steps between rounds in proportion to
// squares^1.5 / n^0.5.
static bool is_round_due(const nq_drawer *drawer) {
  const nq_open_board *board = &drawer->guide->board;
  int64_t open = board->open, stale = drawer->stale_steps;
  int64_t squares = (open - drawer->step) * board->squares / (open * open);
  return stale * stale * ROUND_PACE * board->n > squares * squares * squares;
}

// The chance is read off the sums that made the pick, so their rounding biases nothing.
static void place_pick(nq_draw_lines lines, int lane, nq_square queen, nq_weight *odds) {
  double before = queen.col ? lines.sums[queen.col - 1].at[lane] : 0;
  odds->value *= lines.sums[lines.n - 1].at[lane] / (lines.sums[queen.col].at[lane] - before);
  if (odds->value > 0x1p64) *odds = (nq_weight){odds->value * 0x1p-64, odds->scale + 1};
  for (int direction = 1; direction < NQ_DIRECTIONS; direction++)
    lines.at[nq_line_through(lines.n, queen, direction)].weight.at[lane] = 0;
}

static nq_status fill_next_row(nq_drawer *drawer, nq_host *host) {
  if (is_round_due(drawer)) NQ_TRY(run_round(drawer, host));
  int row = drawer->guide->board.rows[drawer->step];
  nq_lanes fractions;
  int32_t cols[NQ_DRAW_LANES];
  for (int lane = 0; lane < NQ_DRAW_LANES; lane++)
    fractions.at[lane] = (float)(int32_t)(nq_random(&drawer->random[lane]) >> 40) * 0x1p-24F;
  host->kernel->pick(&drawer->lines, row, &fractions, cols);
  for (int lane = 0; lane < NQ_DRAW_LANES; lane++) {
    drawer->picks[drawer->step * NQ_DRAW_LANES + lane] = (uint16_t)cols[lane];
    if (cols[lane] < drawer->lines.n)
      place_pick(drawer->lines, lane, (nq_square){row, cols[lane]}, &drawer->odds[lane]);
    else // the row has no square left
      drawer->odds[lane].value = 0;
  }
  drawer->is_open[row] = false;
  drawer->step++, drawer->stale_steps++;
  return charge_drawer(drawer, host, PICK_COST);
}

nq_status nq_draw(nq_drawer *drawer, nq_host *host) {
  start_draws(drawer);
  while (drawer->step < drawer->guide->drawn_rows) NQ_TRY(fill_next_row(drawer, host));
  return NQ_OK;
}

static bool is_open_line(nq_draw_lines lines, int lane, nq_square square, int direction) {
  return lines.at[nq_line_through(lines.n, square, direction)].weight.at[lane] > 0;
}

// Gathers bits first, and lists them after: branches on single squares could not be predicted.
static nq_square_list squares_left(const nq_drawer *drawer, int lane) {
  const nq_open_board *board = &drawer->guide->board;
  const nq_draw_lines lines = drawer->lines;
  nq_square_list list = {drawer->completer.squares, 0, board->open - drawer->step};
  assert(list.rows <= MOST_COUNTED_ROWS);
  int cols[MOST_COUNTED_ROWS], col_count = 0;
  for (int first = 0; first < lines.n; first += 64) {
    uint64_t open = 0;
    for (int col = first; col < first + 64 && col < lines.n; col++)
      open |= (uint64_t)is_open_line(lines, lane, (nq_square){0, col}, 1) << (col - first);
    for (; open && col_count < list.rows; open = nq_without_lowest(open))
      cols[col_count++] = first + nq_lowest(open);
  }
  uint64_t free[MOST_COUNTED_ROWS];
  const uint16_t *rows = board->rows + drawer->step;
  for (int i = 0; i < list.rows; i++) {
    uint64_t bits = 0;
    for (int j = col_count - 1; j >= 0; j--) {
      nq_square square = {rows[i], cols[j]};
      bool is_allowed = !lines.allowed || lines.allowed[square.row * lines.n + square.col];
      bits = 2 * bits + (is_allowed & is_open_line(lines, lane, square, 2) &
                         is_open_line(lines, lane, square, 3));
    }
    free[i] = bits;
  }
  for (int i = 0; i < list.rows; i++)
    for (int j = 0; j < col_count; j++) {
      list.at[list.count] = (nq_short_square){rows[i], (uint16_t)cols[j]};
      list.count += (int)(free[i] >> j & 1);
    }
  return list;
}

nq_status nq_weigh_draw(nq_drawer *drawer, nq_host *host, int lane, uint64_t *completions,
                        nq_weight *weight) {
  *weight = drawer->odds[lane];
  *completions = 0;
  if (weight->value == 0) return NQ_OK;
  NQ_TRY(nq_count_completions(&drawer->completer, host, squares_left(drawer, lane), NULL,
                              completions));
  weight->value *= (double)*completions;
  return NQ_OK;
}

nq_status nq_complete_draw(nq_drawer *drawer, nq_host *host, int lane, uint64_t rank,
                           int32_t *cols) {
  for (int step = 0; step < drawer->step; step++)
    cols[drawer->guide->board.rows[step]] = drawer->picks[step * NQ_DRAW_LANES + lane];
  return nq_find_completion(&drawer->completer, host, squares_left(drawer, lane), NULL, rank, cols);
}

// Rows with little weight come first: they are the likeliest to run out of squares.
static nq_status balance_board(nq_open_board *board, nq_drawer *drawer, nq_host *host) {
  const nq_draw_line *lines = drawer->lines.at;
  start_draws(drawer);
  // Small or sparse boards are slow to settle.
  for (uint64_t rounds = nq_min(10 + 500000 / (uint64_t)board->squares, 100); rounds > 0; rounds--)
    NQ_TRY(run_round(drawer, host));
  for (size_t line = (size_t)board->n; line < nq_line_count(board->n); line++)
    board->weights[line] = lines[line].weight.at[0];
  for (int i = 1; i < board->open; i++) {
    uint16_t row = board->rows[i];
    int at = i;
    for (; at > 0 && lines[board->rows[at - 1]].weight.at[0] > lines[row].weight.at[0]; at--)
      board->rows[at] = board->rows[at - 1];
    board->rows[at] = row;
  }
  return NQ_OK;
}

static bool is_worth_counting(const nq_drawer *drawer) {
  if (drawer->guide->board.open - drawer->step > MOST_COUNTED_ROWS) return false;
  int squares = 0;
  for (int lane = 0; lane < NQ_DRAW_LANES; lane++) squares += squares_left(drawer, lane).count;
  return squares / NQ_DRAW_LANES <= COUNTED_SQUARES + drawer->guide->board.open / 32;
}

static nq_status rehearse_draws(nq_guide *guide, nq_drawer *drawer, nq_host *host) {
  NQ_TRY(balance_board(&guide->board, drawer, host));
  drawer->work = 0;
  for (int lane = 0; lane < NQ_DRAW_LANES; lane++)
    drawer->random[lane] = nq_scramble((uint64_t)lane);
  while (!is_worth_counting(drawer)) NQ_TRY(fill_next_row(drawer, host));
  for (int lane = 0; lane < NQ_DRAW_LANES; lane++)
    NQ_TRY(nq_weigh_draw(drawer, host, lane, &(uint64_t){0}, &(nq_weight){0}));
  guide->drawn_rows = drawer->step;
  guide->work = (drawer->work + drawer->completer.work) / NQ_DRAW_LANES + ENDING_COST;
  return NQ_OK;
}

nq_status nq_prepare_guide(nq_guide *guide, nq_host *host) {
  assert(guide->board.squares > 0 && !guide->board.is_refuted);
  nq_drawer drawer;
  if (!nq_drawer_init(&drawer, host, guide)) return NQ_NOMEM;
  nq_status status = rehearse_draws(guide, &drawer, host);
  nq_drawer_free(&drawer, host);
  return status;
}
