#include "core/notation/find/find.h"

#include <string.h>

#include "core/board/faults.h"
#include "core/notation/strict/reader.h"

void nq_finder_start(nq_finder *finder, const char *bytes, size_t length, int n) {
  finder->text = finder->in.scanner.lines.source = nq_characters_in(bytes, length);
  finder->in.n = n;
}

void nq_finder_free(nq_host *host, nq_finder *finder) {
  if (finder->scout) nq_finder_free(host, finder->scout);
  nq_fragments_free(host, &finder->in);
  void *arrays[] = {finder->scout, finder->grid.cells.at, finder->grid.rows.at,
                    finder->joined.numbers.at};
  for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++) host->release(arrays[i]);
  nq_puzzle_free(host, &finder->found.board);
  memset(finder, 0, sizeof *finder);
}

// A grid has no notation, and nor has a whole text with words. They are left to be read by shape.
static nq_status read_strictly(nq_host *host, nq_found *found, nq_characters source) {
  nq_puzzle_free(host, &found->board);
  nq_reader reader = {.host = host, .source = source, .puzzle = &found->board, .is_excerpt = true};
  nq_status status = nq_read_notation(&reader);
  if (found->line && !reader.notation) reader.notation = "FEN";
  bool has_words = reader.has_title || reader.has_closing_words;
  found->notation = has_words && !found->line ? NULL : reader.notation;
  return status;
}

// The strict notations allow layouts that have no shape, such as FEN with a row on each line. So a
// short text is first tried as one board. Unless that is JSON squares it must be a solution, or a
// count such as 10 would pass as columns.
static nq_status try_whole_text(nq_host *host, nq_finder *finder) {
  enum { SHORT_TEXT = 1 << 16 };
  nq_characters *source = &finder->in.scanner.lines.source;
  nq_found *found = &finder->found;
  if (source->end - source->at > SHORT_TEXT) return NQ_OK;
  nq_status status = read_strictly(host, found, *source);
  if (status == NQ_OK && (!found->notation || found->board.n == 0)) return NQ_OK;
  if (status == NQ_OK && strcmp(found->notation, NQ_JSON_SQUARES) != 0) {
    if (found->board.n < NQ_SMALLEST_SIZE && found->board.n != finder->in.n) return NQ_OK;
    status = nq_check_solution(host, &found->board);
  }
  if (status != NQ_OK) return status == NQ_ERROR ? NQ_OK : status;
  found->line = 1;
  for (uint32_t code = ' '; code <= ' '; found->line += code == '\n')
    code = nq_next_character(source);
  source->at = source->end;
  return NQ_OK;
}

static nq_status gather_board(nq_host *host, nq_finder *finder) {
  const nq_fragment *current = &finder->in.current;
  nq_found *found = &finder->found;
  found->line = found->stack = 0;
  found->queen = 0;
  found->is_complete = false;
  *found->fault = '\0';
  if (!finder->has_started) {
    finder->has_started = true;
    NQ_TRY(try_whole_text(host, finder));
    NQ_TRY(nq_advance(host, &finder->in));
  }
  if (finder->grid.boards_read < finder->grid.boards) return nq_read_grid_board(host, finder);
  while (!found->line && finder->in.ahead.kind) {
    found->board.blocked.count = 0;
    found->board.n = 0;
    if (!finder->is_current_left) NQ_TRY(nq_advance(host, &finder->in));
    switch (current->kind) {
    case NQ_RULE: break;
    case NQ_GRID_ROW: NQ_TRY(nq_gather_grid(host, finder)); break;
    case NQ_NUMBER_LIST: NQ_TRY(nq_gather_list(host, finder)); break;
    case NQ_EXCERPT:
      found->line = current->line;
      return read_strictly(host, found, nq_characters_in(current->cells.at, current->cells.count));
    default: NQ_TRY(nq_gather_pairs(host, finder));
    }
  }
  return NQ_OK;
}

static nq_status refuse_size(nq_host *host, int size, int n) {
  return NQ_FAIL(host, "the board has size %d, but n is %d", size, n);
}

static nq_status judge_found(nq_host *host, nq_found *found, int n) {
  enum { MOST_EMPTY_ROWS = 10000 }; // a few bytes can name a huge size, which takes long to check
  const nq_puzzle *board = &found->board;
  found->is_complete = board->n && nq_is_one_in_each_row(&board->queens, board->n);
  if (n && board->n != n) return refuse_size(host, board->n, n);
  if ((size_t)board->n > board->queens.count + MOST_EMPTY_ROWS)
    return NQ_FAIL(host, "the board has size %d, and far too few queens", board->n);
  return nq_check_solution(host, board);
}

// A second finder goes ahead to see whether the current stack ends with a whole grid. It never goes
// back, so the text is read twice at most.
static nq_status scout_stack(nq_host *host, nq_finder *finder) {
  if (!finder->scout) {
    finder->scout = nq_allocate(host, sizeof *finder);
    if (!finder->scout) return NQ_NOMEM;
    *finder->scout = (nq_finder){.in = {.scanner.lines.source = finder->text, .n = finder->in.n}};
  }
  nq_finder *scout = finder->scout;
  while (!scout->has_started || (scout->found.line && scout->found.stack <= finder->found.stack)) {
    if (scout->found.stack == finder->found.stack)
      finder->is_stack_uneven = (int)scout->grid.rows.count != scout->last.size;
    nq_status status = gather_board(host, scout);
    if (status != NQ_ERROR) NQ_TRY(status);
  }
  return NQ_OK;
}

// Among grids with nothing between them, a row too many or too few shifts all that follow, and a
// shifted board can be a solution by chance. So none is trusted between a fault and an uneven end.
static nq_status refuse_shifted(nq_host *host, nq_finder *finder) {
  if (!finder->found.stack || finder->found.stack != finder->faulty_stack) return NQ_OK;
  NQ_TRY(scout_stack(host, finder));
  if (!finder->is_stack_uneven) return NQ_OK;
  finder->found.is_complete = false;
  return NQ_FAIL(host,
                 "the rows from line %d on do not divide into whole boards, so this one may be "
                 "made of two; put a blank line between boards",
                 finder->faulty_line);
}

nq_status nq_find_next(nq_host *host, nq_finder *finder) {
  nq_found *found = &finder->found;
  nq_status status = gather_board(host, finder);
  int size = found->board.n, n = finder->in.n;
  // Where a queen is missing, another only seems to be off the board.
  if (status == NQ_ERROR && !found->stack && size && size < n) status = refuse_size(host, size, n);
  if (status == NQ_OK && found->line) status = judge_found(host, found, n);
  if (status == NQ_OK) status = refuse_shifted(host, finder);
  if (status != NQ_ERROR) return status;
  if (found->stack > finder->faulty_stack) {
    finder->faulty_stack = found->stack;
    finder->faulty_line = found->line;
  }
  assert(found->line);
  memcpy(found->fault, host->message, strlen(host->message) + 1);
  return NQ_OK;
}
