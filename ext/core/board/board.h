// A board as the exact searches see it: for each row, the squares where its queen may stand.
// A given queen is a row with one allowed square.
#ifndef NQ_BOARD_H
#define NQ_BOARD_H

#include "core/base/bits.h"
#include "core/base/host.h"
#include "core/board/puzzle.h"

enum { NQ_MAX_N = 64 };

typedef struct nq_board {
  int n;
  uint64_t allowed[NQ_MAX_N];
} nq_board;

// Room for solutions. Each is n bytes: the column of the queen in each row. A batch without
// `cols` only counts them.
typedef struct nq_batch {
  uint8_t *cols;
  uint64_t count, capacity;
} nq_batch;

// Gives NQ_FULL if there is no room.
nq_status nq_batch_add(nq_batch *batch, const int32_t *cols, int n);

void nq_board_init(nq_board *board, int n);

// For a puzzle no larger than NQ_MAX_N. Its forced queens are propagated.
void nq_board_from_puzzle(nq_board *board, const nq_puzzle *puzzle);

// Keeps only the solutions that have a queen on this square.
void nq_board_place(nq_board *board, int row, int col);

// Places every queen that is alone in its row, until none is left to place.
// Returns false if that leaves a row without a square.
bool nq_board_propagate(nq_board *board);

// Turns the board into its image left to right.
void nq_board_mirror(nq_board *board);

// The rows that still have a choice.
uint64_t nq_board_open_rows(const nq_board *board);

// Whether queens in these columns, one for each row, stand on allowed squares and do not attack.
// A column may be off the board.
bool nq_board_is_solved_by(const nq_board *board, const uint8_t *cols);

bool nq_board_is_empty(const nq_board *board);

// Whether the board equals its image left to right.
bool nq_board_has_mirror(const nq_board *board);

#endif
