// Any bytes give boards in the order of their lines. One without a fault is a solution of the right
// size by a comparison of all pairs, and all that is said of it is valid UTF-8.
#include <locale.h>

#include "core/notation/find/find.h"
#include "support/boards.h"
#include "support/check.h"
#include "unit/same_puzzle.h"

static void check_found(const nq_finder *finder, int n) {
  const nq_found *found = &finder->found;
  const nq_puzzle *board = &found->board;
  nq_quoted name = nq_quote_character(found->queen);
  CHECK(found->notation && mbstowcs(NULL, name.text, 0) != (size_t)-1, "%s", name.text);
  CHECK(mbstowcs(NULL, found->fault, 0) != (size_t)-1, "%s", found->fault);
  CHECK(found->is_complete || *found->fault, "neither queens nor a fault");
  if (!found->is_complete) return;
  for (int row = 0; row < board->n; row++) {
    nq_square queen = board->queens.at[row];
    CHECK(queen.row == row && queen.col >= 0 && queen.col < board->n, "off the board");
  }
  bool is_solution = solves_by_all_pairs(board) && (n == 0 || board->n == n);
  CHECK(is_solution == !*found->fault, "verdict: %s", found->fault);
}

static void check_finding(const char *bytes, size_t size, int n) {
  nq_host host = test_host();
  nq_finder finder = {0};
  nq_finder_start(&finder, bytes, size, n);
  for (size_t line = 1, count = 0;; line = (size_t)finder.found.line, count++) {
    CHECK(nq_find_next(&host, &finder) == NQ_OK, "%s", host.message);
    if (!finder.found.line) break;
    CHECK((size_t)finder.found.line >= line && line <= size && count < size, "line %zu", line);
    check_found(&finder, n);
  }
  nq_finder_free(&host, &finder);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  CHECK(MB_CUR_MAX > 1 || setlocale(LC_CTYPE, "C.UTF-8"), "no UTF-8 locale");
  check_finding((const char *)data, size, 0);
  check_finding((const char *)data, size, size % 2 ? 6 : 1 + (int)(size / 2 % 4));
  return 0;
}
