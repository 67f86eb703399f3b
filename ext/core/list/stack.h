// The backtracker, with its path on an explicit stack. A recursive one keeps its place in the calls
// that are under way, so it cannot return before it is done. This one can return after any queen,
// and go on from there, which is what a cursor needs.
//
// After the queens 1 and 3 at n = 6, the stack has a frame for each of the rows 0, 1 and 2:
//
//   . Q . . . .     frame 0     untried  . . o o o o
//   . . . Q . .     frame 1     untried  . . . . o o
//   o x x x x o     frame 2     untried  o . . . . o      the x are attacked
#ifndef NQ_STACK_H
#define NQ_STACK_H

#include "core/board/board.h"

// A node of the search tree. At depth d it has queens on the first d rows, and a child for each
// open square of the next row.
typedef struct nq_frame {
  uint64_t taken, rightward, leftward; // the squares of that row that the queens attack
  uint64_t untried;                    // its open squares that have not had their turn

  // What search.c knows of the solutions below the node, so that it can pass them all at once.
  uint64_t first_id;
  uint64_t count; // if is_counted
  bool is_counted;
  bool was_split; // the count is the sum of its children's, so they may be in the cache
} nq_frame;

typedef struct nq_stack {
  nq_board board;
  int depth;
  nq_frame frames[NQ_MAX_N + 1];
  uint8_t cols[NQ_MAX_N]; // of the queens. At depth n they are a solution
  uint64_t queens_placed; // since the start, with those that were taken back
} nq_stack;

void nq_stack_start(nq_stack *stack, const nq_board *board);

// Pushes the child that has its queen in this column. To pop one is `depth--`.
void nq_place_queen(nq_stack *stack, int col);

typedef enum nq_halt { NQ_AT_SOLUTION, NQ_AT_END, NQ_AT_LIMIT } nq_halt;

// Goes on to the next solution in order, unless `queens_placed` reaches the limit first.
nq_halt nq_next_solution(nq_stack *stack, uint64_t limit);

static inline nq_frame *nq_top_frame(nq_stack *stack) { return &stack->frames[stack->depth]; }

// The squares of the next row on which the top node has children.
static inline uint64_t nq_open_squares(const nq_stack *stack) {
  const nq_frame *node = &stack->frames[stack->depth];
  if (stack->depth == stack->board.n) return 0;
  return stack->board.allowed[stack->depth] & ~(node->taken | node->rightward | node->leftward);
}

// The board that has the top node's solutions, and no others.
nq_board nq_stack_board(const nq_stack *stack);

#endif
