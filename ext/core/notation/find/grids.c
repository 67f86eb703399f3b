// A grid is a run of like rows, evenly spaced. It ends when it is as high as wide, so boards need
// nothing between them, or at a wider gap, so a board that lacks a row takes none from the next.
// Its margins show only in several rows: labels count up or down, and a frame stays the same.
#include <stdlib.h>
#include <string.h>

#include "core/notation/find/find.h"

enum { ROWS_TO_JUDGE_BY = 3 }; // 0 and 1 may be cells, but 0, 1 and 2 are labels
enum { UNKNOWN_STEP = -1 };

typedef struct grid_shape {
  int step;                        // the gap after the first row
  int expected_size;               // n, if it was given
  bool has_frame[2];               // at the left and at the right
  int labels[2][ROWS_TO_JUDGE_BY]; // likewise
} grid_shape;

// Of the first three widths, one may be the odd one.
static int usual_width(const nq_grid *grid) {
  const nq_grid_row *rows = grid->rows.at;
  return rows[grid->rows.count >= ROWS_TO_JUDGE_BY && rows[1].width == rows[2].width].width;
}

// Whether the row ends in a blank outside its bars, or in a wall or a comment sign that it has
// nowhere inside.
static bool is_framed(const nq_fragment *row, int side) {
  const char *cells = row->cells.at;
  size_t count = row->cells.count;
  char end = cells[side ? count - 1 : 0];
  if (end == ' ') return row->is_barred;
  return count > 2 && nq_is_one_of(end, "#*!/%>$") && !memchr(cells + 1, end, count - 2);
}

static bool are_labels(const int labels[ROWS_TO_JUDGE_BY]) {
  if (labels[0] < 0 || labels[1] < 0 || labels[2] < 0) return false;
  return abs(labels[1] - labels[0]) == 1 && labels[2] - labels[1] == labels[1] - labels[0];
}

// Sets the margins as they would be with one more row, if any, and returns what they leave.
static int inner_width(nq_grid *grid, const grid_shape *shape, const nq_fragment *more) {
  int width = usual_width(grid);
  for (int side = 0; side < 2; side++) {
    bool has_labels = grid->rows.count >= ROWS_TO_JUDGE_BY && are_labels(shape->labels[side]);
    bool has_frame = shape->has_frame[side] && (!more || is_framed(more, side));
    grid->margins[side] = has_labels + (has_frame && width != shape->expected_size);
  }
  return width - grid->margins[0] - grid->margins[1];
}

static nq_status add_grid_row(nq_host *host, nq_grid *grid, grid_shape *shape,
                              const nq_fragment *row) {
  for (int side = 0; side < 2; side++) {
    shape->has_frame[side] = shape->has_frame[side] && is_framed(row, side);
    if (grid->rows.count < ROWS_TO_JUDGE_BY)
      shape->labels[side][grid->rows.count] = row->labels[side];
  }
  NQ_TRY_PUSH(host, &grid->rows,
              (nq_grid_row){(int)grid->cells.count, (int)row->cells.count, row->line});
  NQ_TRY(NQ_RESERVE(host, &grid->cells, row->cells.count));
  memcpy(grid->cells.at + grid->cells.count, row->cells.at, row->cells.count);
  grid->cells.count += row->cells.count;
  return NQ_OK;
}

static bool holds_one_symbol(const nq_grid *grid) {
  return memcmp(grid->cells.at, grid->cells.at + 1, grid->cells.count - 1) == 0;
}

static bool continues_grid(nq_grid *grid, grid_shape *shape, const nq_fragment *next, int place) {
  enum { MOST_RAGGED_START = 2 }; // cells by which the first row may differ from the second
  const nq_grid_row *last = &grid->rows.at[grid->rows.count - 1];
  if (!nq_is_row_or_rule(next)) return false;
  if (shape->step == UNKNOWN_STEP) shape->step = next->place - place;
  if (next->place - place > shape->step) return false;
  int raggedness = abs((int)next->cells.count - last->width);
  if (grid->rows.count == 1 && raggedness > (holds_one_symbol(grid) ? 0 : MOST_RAGGED_START))
    return false; // a title, or an ellipsis
  const char *cells = grid->cells.at + last->start;
  bool is_alike =
      *cells == next->symbol || memchr(cells, next->symbol, (size_t)last->width) ||
      (memchr(cells, 'Q', (size_t)last->width) && memchr(next->cells.at, 'Q', next->cells.count));
  return is_alike && (int)grid->rows.count < inner_width(grid, shape, next);
}

static bool grid_holds(const nq_grid *grid, char symbol) {
  return memchr(grid->cells.at, symbol, grid->cells.count);
}

// Q if there is one. Else the symbol whose count is nearest to the expected number of queens, if it
// is not the only one.
static char choose_queen(const nq_grid *grid, int expected, int *count) {
  nq_tally tally = {0};
  for (size_t i = 0; i < grid->rows.count; i++) {
    int width = grid->rows.at[i].width - grid->margins[0] - grid->margins[1];
    if (width > 0)
      nq_tally_cells(&tally, grid->cells.at + grid->rows.at[i].start + grid->margins[0],
                     (size_t)width);
  }
  char queen = 'Q';
  *count = 0;
  for (int kind = 0; kind < tally.kinds; kind++) {
    char symbol = tally.symbols[kind];
    bool is_nearer = *count == 0 || abs(tally.counts[kind] - expected) < abs(*count - expected);
    if (symbol != 'Q' && (symbol == ' ' || tally.kinds == 1 || !is_nearer)) continue;
    queen = symbol;
    *count = tally.counts[kind];
    if (queen == 'Q') break;
  }
  return queen;
}

// A row of n * n cells with about n queens is a whole board.
static nq_status fold_long_row(nq_host *host, nq_finder *finder) {
  nq_grid *grid = &finder->grid;
  int side = nq_side_of(grid->cells.count), n = finder->in.n, queens;
  if (side < (n == side ? 2 : NQ_SMALLEST_SIZE) || n == side * side) return NQ_OK;
  choose_queen(grid, side, &queens);
  if (n != side && (queens < side || 2 * queens > 3 * side)) return NQ_OK;
  grid->rows.count = 0;
  for (int row = 0; row < side; row++)
    NQ_TRY_PUSH(host, &grid->rows, (nq_grid_row){row * side, side, finder->in.current.line});
  return NQ_OK;
}

nq_status nq_read_grid_board(nq_host *host, nq_finder *finder) {
  nq_grid *grid = &finder->grid;
  nq_found *found = &finder->found;
  int margins = grid->margins[0] + grid->margins[1], width = usual_width(grid) - margins;
  int n = (int)grid->rows.count, offset = grid->margins[0] + n * grid->boards_read++;
  found->line = grid->rows.at->line;
  found->notation = "grid";
  found->queen = nq_code_of(&finder->in.scanner.lines, grid->queen);
  found->stack = grid->stack;
  found->board.n = n;
  found->board.queens.count = 0;
  for (int row = 0; row < n; row++)
    if (grid->rows.at[row].width - margins != width)
      return NQ_FAIL(host, "row %d, on line %d, has length %d in a grid that is %d wide", row,
                     grid->rows.at[row].line, grid->rows.at[row].width - margins, width);
  if (width != n * grid->boards)
    return NQ_FAIL(host, "the grid is %d wide and %d high, not square", width, n);
  // One queen too many is enough to show an attack.
  for (int row = 0; row < n && found->board.queens.count <= (size_t)n; row++) {
    const char *cells = grid->cells.at + grid->rows.at[row].start + offset;
    for (const char *at = cells; (at = memchr(at, grid->queen, (size_t)(cells + n - at))); at++)
      NQ_TRY(nq_squares_add(host, &found->board.queens, row, (int)(at - cells)));
    if (nq_stopped(host, (uint64_t)n)) return NQ_STOPPED;
  }
  return NQ_OK;
}

// Dots and dashes also adorn prose. So fewer than three rows need a Q, or must suit the last grid.
// Two rows of one number are what a program prints that has not copied its solutions.
static bool is_board_like(const nq_finder *finder, int width) {
  const nq_grid *grid = &finder->grid;
  const nq_last_board *last = &finder->last;
  int height = (int)grid->rows.count;
  bool is_wide = width >= NQ_SMALLEST_SIZE, follows_grid = nq_follows(finder, NQ_GRID_ROW);
  if (grid_holds(grid, 'Q')) return height > 1 || is_wide || follows_grid;
  if (height >= ROWS_TO_JUDGE_BY) return is_wide || width == height;
  const nq_fragment *row = &finder->in.current;
  if (holds_one_symbol(grid))
    return height > 1 && is_wide && row->numbers.count &&
           (row->is_bracketed || width == finder->in.n || width == last->size);
  if (follows_grid && width < last->size && grid_holds(grid, grid->queen)) return true; // cut short
  bool is_expected =
      width == finder->in.n || (last->end.kind == NQ_GRID_ROW && width == last->size);
  return is_wide && (height > 1 || is_expected);
}

// Numbers may stand between the rows: the other fields of a table in HTML, or the time in a log.
static bool is_between_rows(nq_finder *finder, const grid_shape *shape, int place) {
  const nq_fragment *ahead = &finder->in.ahead;
  if (ahead->kind == NQ_LONE_NUMBER) return ahead->record == finder->in.current.record;
  return ahead->kind == NQ_LOOSE_PAIR && ahead->place == place + 1 &&
         !finder->in.current.numbers.count &&
         (int)finder->grid.rows.count < inner_width(&finder->grid, shape, NULL);
}

static nq_status collect_rows(nq_host *host, nq_finder *finder, grid_shape *shape) {
  nq_grid *grid = &finder->grid;
  grid->rows.count = grid->cells.count = 0;
  grid->boards = grid->boards_read = grid->margins[0] = grid->margins[1] = 0;
  NQ_TRY(add_grid_row(host, grid, shape, &finder->in.current));
  NQ_TRY(fold_long_row(host, finder));
  for (;;) {
    int place = finder->in.current.place;
    while (is_between_rows(finder, shape, place)) NQ_TRY(nq_advance(host, &finder->in));
    if (!continues_grid(grid, shape, &finder->in.ahead, place)) return NQ_OK;
    NQ_TRY(nq_advance(host, &finder->in));
    NQ_TRY(add_grid_row(host, grid, shape, &finder->in.current));
  }
}

nq_status nq_gather_grid(nq_host *host, nq_finder *finder) {
  nq_grid *grid = &finder->grid;
  const nq_fragment *current = &finder->in.current;
  bool follows_grid = finder->last.end.kind == NQ_GRID_ROW;
  grid_shape shape = {UNKNOWN_STEP, finder->in.n, .has_frame = {true, true}};
  // This may be a row too many of the last grid, and must not draw in the board after the gap.
  bool goes_on = follows_grid && current->place - finder->last.end.place == grid->step;
  if (goes_on) shape.step = grid->step;
  NQ_TRY(collect_rows(host, finder, &shape));
  int width = inner_width(grid, &shape, NULL), height = (int)grid->rows.count, queens;
  bool is_list = height == 1 && current->numbers.count && current->style != NQ_PACKED_STYLE;
  if (is_list && !follows_grid) return nq_gather_list(host, finder); // such as [0, 0, 0, 0]
  if (!is_board_like(finder, width)) return NQ_OK;
  grid->stack += !goes_on;
  grid->boards = 1;
  if (height >= NQ_SMALLEST_SIZE && width > height && width % height == 0) {
    choose_queen(grid, width, &queens);
    if (2 * queens > width + height) grid->boards = width / height;
  }
  grid->queen =
      (char)(grid_holds(grid, 'Q') ? 'Q' : choose_queen(grid, height * grid->boards, &queens));
  grid->step = height > 1 ? shape.step : UNKNOWN_STEP;
  finder->last = (nq_last_board){*current, .size = width / grid->boards};
  finder->last.end.kind = NQ_GRID_ROW;
  return nq_read_grid_board(host, finder);
}
