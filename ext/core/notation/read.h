// The one reader for boards and puzzles, in every notation of docs/boards.md.
#ifndef NQ_READ_H
#define NQ_READ_H

#include "core/puzzle.h"

// The board must be of size n, or of any size if n is 0. The caller frees the puzzle, which a
// failure leaves empty.
nq_status nq_read_board(nq_host *host, const char *bytes, size_t length, int n, nq_puzzle *puzzle);

#endif
