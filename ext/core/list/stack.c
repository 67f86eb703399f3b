#include "core/list/stack.h"

void nq_stack_start(nq_stack *stack, const nq_board *board) {
  stack->board = *board;
  stack->depth = 0;
  stack->queens_placed = 0;
  stack->frames[0] = (nq_frame){.untried = board->allowed[0], .first_id = 1};
}

// A queen takes her column for good, and her diagonals move one column outward with each row.
void nq_place_queen(nq_stack *stack, int col) {
  uint64_t queen = nq_bit(col);
  assert(nq_open_squares(stack) & queen);
  const nq_frame *parent = nq_top_frame(stack);
  stack->cols[stack->depth++] = (uint8_t)col;
  nq_frame *child = nq_top_frame(stack);
  *child = (nq_frame){.taken = parent->taken | queen,
                      .rightward = (parent->rightward | queen) << 1,
                      .leftward = (parent->leftward | queen) >> 1};
  child->untried = nq_open_squares(stack);
  stack->queens_placed++;
}

// A solution has no square to try. So when the next call finds one on top, it takes the last queen
// back, just as at a dead end.
nq_halt nq_next_solution(nq_stack *stack, uint64_t limit) {
  while (stack->queens_placed < limit) {
    nq_frame *node = nq_top_frame(stack);
    if (node->untried) {
      int col = nq_lowest(node->untried);
      node->untried = nq_without_lowest(node->untried);
      nq_place_queen(stack, col);
      if (stack->depth == stack->board.n) return NQ_AT_SOLUTION;
    } else if (stack->depth > 0) {
      stack->depth--;
    } else {
      return NQ_AT_END;
    }
  }
  return NQ_AT_LIMIT;
}

nq_board nq_stack_board(const nq_stack *stack) {
  nq_board board = stack->board;
  for (int row = 0; row < stack->depth; row++) nq_board_place(&board, row, stack->cols[row]);
  return board;
}
