//   1 3 0 2      2,4,1,3      15863724
// The column of the queen in each row. Sources count from 0 or from 1, so the list must show which.
#include <string.h>

#include "core/notation/reader.h"

enum { MOST_UNSEPARATED_COLUMNS = 10 };

static nq_status read_column_numbers(nq_reader *reader) {
  nq_squares *queens = &reader->puzzle->queens;
  NQ_TRY(nq_skip_separators(reader));
  size_t digits = strspn(reader->at, "0123456789");
  bool is_one_word = !strpbrk(reader->at + digits, "0123456789");
  if (is_one_word && digits > MOST_UNSEPARATED_COLUMNS)
    return nq_fail_here(reader, "more than %d columns need spaces or commas between them",
                        MOST_UNSEPARATED_COLUMNS);
  while (*reader->at && *reader->at != '\n') {
    int col;
    if (is_one_word && nq_is_digit(*reader->at))
      col = *reader->at++ - '0';
    else
      NQ_TRY(nq_read_number(reader, "a column number", &col));
    NQ_TRY(nq_add_square(reader, queens, (int)queens->count, col));
    NQ_TRY(nq_skip_separators(reader));
  }
  return nq_set_size(reader, (int)queens->count);
}

nq_status nq_read_columns(nq_reader *reader) {
  NQ_TRY(read_column_numbers(reader));
  int n = reader->puzzle->n;
  nq_square *queens = reader->puzzle->queens.at;
  bool holds_0 = false, holds_n = false;
  for (int row = 0; row < n; row++) {
    if (queens[row].col > n)
      return NQ_FAIL(reader->host, "column %d in row %d is off a board of size %d", queens[row].col,
                     row, n);
    holds_0 |= queens[row].col == 0;
    holds_n |= queens[row].col == n;
  }
  if (holds_0 == holds_n)
    return NQ_FAIL(reader->host,
                   "the columns hold %s 0 %s %d, so it is ambiguous whether they count from 0 or "
                   "from 1; write a JSON list such as [1,3,0,2], which counts from 0",
                   holds_0 ? "both" : "neither", holds_0 ? "and" : "nor", n);
  for (int row = 0; row < n; row++) queens[row].col -= holds_n;
  return NQ_OK;
}
