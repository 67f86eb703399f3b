// What a puzzle leaves open: some rows, and the lines and squares that their queens may take.
#ifndef NQ_OPEN_BOARD_H
#define NQ_OPEN_BOARD_H

#include "core/draws/completions.h"

enum { NQ_MAX_DRAWN_N = 1000, NQ_MOST_DRAWN_LINES = 6 * NQ_MAX_DRAWN_N + NQ_BAND_ROWS };

typedef struct nq_open_board {
  int n, open;
  int squares;                        // that are free
  bool is_refuted;                    // a given queen is attacked, or stands on a blocked square
  int8_t *allowed;                    // as in nq_draw_lines
  uint16_t rows[NQ_MAX_DRAWN_N];      // the open ones, in the order in which a draw fills them
  uint16_t given[NQ_MAX_DRAWN_N];     // the column of the queen in each other row
  float weights[NQ_MOST_DRAWN_LINES]; // by nq_line_through: 0 for a line with a queen, else more
} nq_open_board;

// The caller releases `allowed`, even after a failure.
nq_status nq_open_board_init(nq_open_board *board, nq_host *host, const nq_puzzle *puzzle);

// A completer for the whole board, and its list of the free squares, which can be made anew.
bool nq_whole_completer(const nq_open_board *board, nq_host *host, nq_completer *completer);
nq_square_list nq_whole_list(const nq_open_board *board, const nq_completer *completer);

#endif
