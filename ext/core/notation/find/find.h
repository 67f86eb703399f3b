// Finds the boards in what a program printed, one at a time and by their shape. Each stage pulls
// from the one before, and holds little more than a line or a board:
//
//   lines.c       bytes to lines, without encodings, colours or markup
//   tokens.c      characters to numbers, marks and words, some of which are cells
//   phrases.c     lines to the phrases between their words and brackets
//   fragments.c   phrases to fragments: rows (rows.c), or lists and pairs (figures.c)
//   grids.c, lists.c, pairs.c      like fragments to a board; decodings.c makes queens of a list
#ifndef NQ_FIND_H
#define NQ_FIND_H

#include "core/notation/find/fragments.h"

typedef struct nq_found {
  int line; // where it starts; 0 after the last board
  nq_puzzle board;
  bool is_complete;            // each row has one queen on the board
  char fault[NQ_MESSAGE_SIZE]; // empty for a solution
  const char *notation;
  uint32_t queen; // the character that was taken for her, in a grid
  int stack;      // from 1 for a grid. Grids with nothing between them share it
} nq_found;

typedef struct nq_grid_row {
  int start, width, line; // it starts there among the grid's cells
} nq_grid_row;

typedef struct nq_grid {
  NQ_ARRAY(char) cells;
  NQ_ARRAY(nq_grid_row) rows;
  int margins[2];          // the cells at the left and right of each row that are no squares
  int boards, boards_read; // that stand side by side
  int stack;
  int step; // the gap between its rows
  char queen;
} nq_grid;

// What the last board can tell of the next.
typedef struct nq_last_board {
  nq_fragment end; // its numbers and cells are gone
  int size, base;
  int next_id, decoding; // of a list. The first counts from 1, and is 0 if it had no id
  int lists;             // in a row, from the first whole board among them
  uint64_t sum;          // of their columns, each weighted by its row
} nq_last_board;

typedef struct nq_finder {
  nq_found found;
  nq_fragments in;
  bool has_started, is_current_left; // the second by the last board, as it starts the next
  nq_grid grid;
  nq_fragment joined; // the lines of a list that may be wrapped; its `line` is their last
  nq_last_board last;
  nq_characters text;
  int faulty_stack, faulty_line; // of the first fault in the last stack that had one
  struct nq_finder *scout;       // reads ahead to the end of that stack
  bool is_stack_uneven;          // what it saw there
} nq_finder;

// The finder must be all zeros, or have been freed. The bytes must last as long as it does.
// A board that is not of size n has a fault, unless n is 0.
void nq_finder_start(nq_finder *finder, const char *bytes, size_t length, int n);
nq_status nq_find_next(nq_host *host, nq_finder *finder);
void nq_finder_free(nq_host *host, nq_finder *finder);

// Within the finder. Each starts at the current fragment, and takes those that belong with it. If
// they are a board, it sets found.line, and then fails with NQ_ERROR if the board cannot be read.
nq_status nq_gather_grid(nq_host *host, nq_finder *finder);
nq_status nq_gather_list(nq_host *host, nq_finder *finder);
nq_status nq_gather_pairs(nq_host *host, nq_finder *finder);
nq_status nq_read_grid_board(nq_host *host, nq_finder *finder); // the next of those side by side
// Faults a line of a table of boards in which some fields are empty, or hold a word.
nq_status nq_check_fields(nq_host *host, nq_finder *finder, const nq_fragment *line);

enum { NQ_NEAR = 3 }; // lines, as a border or a title and a blank line may lie between

// Whether the current fragment comes right after a board of this kind.
static inline bool nq_follows(const nq_finder *finder, nq_fragment_kind kind) {
  return finder->last.end.kind == kind &&
         finder->in.current.line - finder->last.end.line <= NQ_NEAR;
}

// decodings.c. On the way in, `decoding` is that of a neighbour. The board keeps its base.
enum { NQ_RUN_OF_COLUMNS, NQ_RUN_OF_PAIRS };
typedef enum nq_hint { NQ_NO_HINT, NQ_IN_A_TABLE, NQ_BOARD_IS_DUE } nq_hint;
typedef struct nq_reading {
  int first, n; // the numbers to leave out, and the size that the caller expects
  int size;     // that n, or else the size of a neighbour. So many numbers are a board of that size
  int decoding, flaws;
  const char *name;
} nq_reading;

nq_status nq_decode(nq_host *host, const nq_fragment *list, nq_reading *best, nq_puzzle *board);
bool nq_is_like_a_board(const nq_squares *queens, int size, const nq_fragment *end, nq_hint hint);

#endif
