// Comparing puzzles whose lists are in the same order.
#ifndef SAME_PUZZLE_H
#define SAME_PUZZLE_H

#include <stdlib.h>
#include <string.h>

#include "core/board/puzzle.h"

static inline bool same_squares(const nq_squares *a, const nq_squares *b) {
  return a->count == b->count && (!a->count || !memcmp(a->at, b->at, a->count * sizeof *a->at));
}

static inline bool same_puzzle(const nq_puzzle *a, const nq_puzzle *b) {
  return a->n == b->n && same_squares(&a->queens, &b->queens) &&
         same_squares(&a->blocked, &b->blocked);
}

static inline bool solves_by_all_pairs(const nq_puzzle *puzzle) {
  for (size_t i = 0; i < puzzle->queens.count; i++) {
    nq_square queen = puzzle->queens.at[i];
    for (size_t j = 0; j < i; j++) {
      int down = queen.row - puzzle->queens.at[j].row,
          across = queen.col - puzzle->queens.at[j].col;
      if (down == 0 || across == 0 || down == abs(across)) return false;
    }
    for (size_t j = 0; j < puzzle->blocked.count; j++)
      if (nq_compare_squares(queen, puzzle->blocked.at[j]) == 0) return false;
  }
  return puzzle->n > 0 && puzzle->queens.count == (size_t)puzzle->n;
}

#endif
