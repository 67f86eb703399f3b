//   Puzzle 1      a title
//   +------+      a border
//   | .Q.. |
//   | ---- |      dashes: a free row or a border, whichever makes the grid square
//
// What a line is depends on the others, so there are three passes: find the width, count the rows,
// and read the cells.
#include <string.h>

#include "core/base/bits.h"
#include "core/notation/strict/reader.h"

typedef enum line_kind { LINE_NO_CELLS, LINE_DASHES, LINE_ROW, LINE_UNKNOWN } line_kind;

typedef struct grid_line {
  const char *start;
  line_kind kind;
  int length, cells; // its characters apart from separators, and the cells among them
  int ornaments;     // cells that also adorn titles
  uint64_t letters;  // the set of its letters that are no cells
} grid_line;

typedef struct grid_layout {
  int width;
  int rows, dashed;      // the lines with other cells than dashes, and the dashed ones as wide
  grid_line top, bottom; // the first and the last of both kinds
  const char *title;     // the last line that was dropped as one
  const char *squares;   // a title that starts with one, which even an answer may not have
} grid_layout;

// Boxed boards leave a free square blank, as in "| Q |   |".
static bool opens_blank_cell(const char *at) {
  return at[0] == '|' && at[1] == ' ' && at[1 + strspn(at + 1, " ")] == '|';
}

// Describes the line at the reader's place, and moves on to the next.
static nq_status scan_line(nq_reader *reader, grid_line *scanned) {
  grid_line line = {.start = reader->at};
  int dashes = 0, border_marks = 0;
  for (; *reader->at && !nq_accept(reader, '\n'); reader->at++) {
    NQ_TRY(nq_reader_poll(reader));
    char c = *reader->at;
    if (opens_blank_cell(reader->at)) c = '.';
    if (nq_is_one_of(c, " " NQ_SEPARATORS)) continue;
    line.length++;
    line.cells += nq_is_cell(c);
    line.ornaments += c == '-' || c == '#';
    if (nq_is_letter(c) && !nq_is_cell(c)) line.letters |= nq_bit(nq_letter_index(c));
    dashes += c == '-';
    border_marks += nq_is_one_of(c, "+=:");
  }
  if (dashes + border_marks == line.length)
    line.kind = dashes && !border_marks ? LINE_DASHES : LINE_NO_CELLS;
  else
    line.kind = line.cells == line.length ? LINE_ROW : LINE_UNKNOWN;
  *scanned = line;
  return nq_reader_poll(reader);
}

// The length of the first row or, on a board of nothing but dashes, of the shortest line.
static nq_status find_width(nq_reader *reader, int *width) {
  grid_line line = {0};
  while (*reader->at && line.kind != LINE_ROW) {
    NQ_TRY(scan_line(reader, &line));
    bool is_shortest = line.kind == LINE_DASHES && (*width == 0 || line.cells < *width);
    if (line.kind == LINE_ROW || is_shortest) *width = line.cells;
  }
  if (*width == 0) *width = line.length; // no line is sound: this lets the error name the first
  return NQ_OK;
}

// A title is mostly not cells. Unless it has words, it must also differ from a row in length.
static bool is_title(const grid_line *line, const grid_layout *layout) {
  if (nq_size(line->letters) >= 3) return 2 * (line->cells - line->ornaments) < line->length;
  return !layout->title && 2 * line->cells < line->length && line->length != layout->width;
}

// Such as "b4" or "Qb4, Qd3", and unlike "Puzzle B4" or, above a small board, "n4".
static bool names_queens(const grid_line *line, int width) {
  const char *start = line->start + strspn(line->start, " Qq" NQ_SEPARATORS);
  return nq_is_letter(start[0]) && nq_is_digit(start[1]) && nq_letter_index(*start) < width;
}

// Leaves out titles, and the lines that can only be borders.
static nq_status count_rows(nq_reader *reader, grid_layout *layout) {
  while (*reader->at) {
    grid_line line;
    NQ_TRY(scan_line(reader, &line));
    if (line.kind == LINE_NO_CELLS) continue;
    if (line.kind == LINE_UNKNOWN && !layout->top.start && is_title(&line, layout)) {
      layout->title = line.start;
      NQ_TRY(nq_pass_over(reader, line.start));
      if (names_queens(&line, layout->width)) layout->squares = line.start;
    } else if (line.kind != LINE_DASHES || line.cells == layout->width) {
      if (!layout->top.start) layout->top = line;
      layout->bottom = line;
      layout->dashed += line.kind == LINE_DASHES;
      layout->rows += line.kind != LINE_DASHES;
    }
  }
  bool is_one_strange_line = layout->top.kind == LINE_UNKNOWN && layout->rows == 1;
  if (layout->top.start && !(layout->title && is_one_strange_line)) return NQ_OK;
  return NQ_FAIL(reader->host, "line %d: this is no board in a known notation",
                 nq_line_number(reader, reader->text + strspn(reader->text, " \n")));
}

static bool needs_dashed_rows(const grid_layout *layout) { return layout->rows < layout->width; }

// If only some of the dashed lines can be rows, the others must be those at the top and bottom.
static nq_status trim_dashed_borders(const nq_reader *reader, grid_layout *layout) {
  int surplus = layout->rows + layout->dashed - layout->width;
  if (!needs_dashed_rows(layout) || surplus <= 0) return NQ_OK;
  int at_top = layout->top.kind == LINE_DASHES, at_bottom = layout->bottom.kind == LINE_DASHES;
  if (surplus != at_top + at_bottom)
    return NQ_FAIL(reader->host,
                   "lines %d to %d: it is ambiguous which lines of dashes are rows and which are "
                   "borders; write . for a free square",
                   nq_line_number(reader, layout->top.start),
                   nq_line_number(reader, layout->bottom.start));
  layout->top.start += at_top; // one character inward puts the line out of bounds
  layout->bottom.start -= at_bottom;
  return NQ_OK;
}

static nq_status read_grid_row(nq_reader *reader) {
  for (;;) {
    const char *gap = reader->at;
    NQ_TRY(nq_skip_separators(reader));
    for (; gap < reader->at; gap++) reader->col += opens_blank_cell(gap);
    if (!*reader->at || *reader->at == '\n') return nq_end_row(reader);
    NQ_TRY(nq_add_cell(reader, *reader->at));
    reader->at++;
  }
}

nq_status nq_read_grid(nq_reader *reader) {
  grid_layout layout = {0};
  reader->at = reader->text;
  NQ_TRY(find_width(reader, &layout.width));
  reader->at = reader->text;
  NQ_TRY(count_rows(reader, &layout));
  NQ_TRY(trim_dashed_borders(reader, &layout));

  nq_reader lines = *reader;
  for (lines.at = reader->text; lines.at <= layout.bottom.start;) {
    grid_line line;
    NQ_TRY(scan_line(&lines, &line));
    if (line.start < layout.top.start || line.kind == LINE_NO_CELLS) continue;
    // Among dashed rows, a shorter line is no border but a ragged row.
    bool may_be_row = needs_dashed_rows(&layout) && line.cells <= layout.width;
    if (line.kind == LINE_DASHES && !may_be_row) continue;
    reader->at = line.start;
    NQ_TRY(read_grid_row(reader));
  }
  if (layout.title && reader->row < reader->width)
    return nq_fail_here(reader, "the board is %d wide and %d high, if line %d is a title",
                        reader->width, reader->row, nq_line_number(reader, layout.title));
  NQ_TRY(nq_end_rows(reader));
  return layout.squares ? nq_refuse_title(reader, layout.squares) : NQ_OK;
}
