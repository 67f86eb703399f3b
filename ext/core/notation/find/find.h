// Finds the boards in what a program printed, one at a time and by their shape. Each stage pulls
// from the one before, and none holds more than a line or a board:
//
//   lines.c      bytes to lines, without encodings, colours or markup
//   tokens.c     characters to numbers, marks and words; some words are cells (words.c)
//   phrases.c    lines to the phrases between their words and brackets
//   fragments.c     phrases to fragments: rows (rows.c), or lists and pairs (figures.c)
//   grids.c, lists.c, pairs.c      like fragments to a board, looking one fragment ahead
#ifndef NQ_FIND_H
#define NQ_FIND_H

#include "core/notation/find/fragments.h"

typedef struct nq_found {
  int line; // where it starts; 0 after the last board
  nq_puzzle board;
  bool is_complete;            // each row has one queen on the board
  char fault[NQ_MESSAGE_SIZE]; // empty for a solution
  const char *notation;
  char queen; // the symbol that was taken for her, in a grid
  int run;    // from 1 for a grid. Grids with nothing between them share it
} nq_found;

typedef struct nq_grid_row {
  size_t start; // among the grid's cells
  int width, line;
} nq_grid_row;

typedef struct nq_grid {
  NQ_ARRAY(char) cells;
  NQ_ARRAY(nq_grid_row) rows;
  int margins[2];          // the cells at the left and right of each row that are no squares
  int boards, boards_read; // that stand side by side
  int run;
} nq_grid;

// What the last board can tell of the next.
typedef struct nq_last_board {
  nq_fragment_kind kind;
  int size, base;
  int line, record, place; // where it ended
  uint32_t style;
  bool has_id; // a list that started with its own number
  int id;
  int step; // the gap between a grid's rows
  char queen;
} nq_last_board;

typedef struct nq_finder {
  nq_found found;
  nq_fragments input;
  bool is_current_left; // by the last board, as it starts the next
  nq_grid grid;
  nq_last_board last;
  const char *refusal; // if the value is no text, the fault of its one row
  bool has_started;
  nq_characters text;
  int faulty_run, faulty_line; // of the first fault in the last run that had one
  struct nq_finder *scout;     // reads ahead to the end of that run
  bool is_run_uneven;          // what it saw there
} nq_finder;

// The finder must be all zeros, or have been freed. The bytes must last as long as it does.
// A board that is not of size n has a fault, unless n is 0.
void nq_finder_start(nq_finder *finder, const char *bytes, size_t length, int n);
nq_status nq_find_next(nq_host *host, nq_finder *finder);
void nq_finder_free(nq_host *host, nq_finder *finder);

typedef struct nq_notation_name {
  char text[64];
} nq_notation_name;

nq_notation_name nq_name_notation(const nq_finder *finder);

// Within the finder. Each starts at the current fragment, and takes those that belong with it. If
// they are a board, it sets found.line, and then fails with NQ_ERROR if the board cannot be read.
nq_status nq_gather_grid(nq_host *host, nq_finder *finder);
nq_status nq_gather_list(nq_host *host, nq_finder *finder);
nq_status nq_gather_pairs(nq_host *host, nq_finder *finder);

// The next of the boards that stand side by side in the grid.
nq_status nq_read_grid_board(nq_host *host, nq_finder *finder);

// Keeps what a board that ended with the current fragment can tell of the next.
static inline void nq_note_board(nq_finder *finder, int size, int base) {
  const nq_fragment *end = &finder->input.current;
  finder->last = (nq_last_board){.kind = end->kind,
                                 .size = size,
                                 .base = base,
                                 .line = end->line,
                                 .record = end->record,
                                 .place = end->place,
                                 .style = end->style};
}

enum { NQ_NEAR = 3 }; // lines, as a border or a title and a blank line may lie between

// Whether the current fragment comes right after a board of this kind. There, even a remnant
// counts.
static inline bool nq_follows(const nq_finder *finder, nq_fragment_kind kind) {
  return finder->last.kind == kind && finder->input.current.line - finder->last.line <= NQ_NEAR;
}

// A broken board has some values far off it. Counts and times have more than a quarter.
static inline bool nq_are_few(int strays, int count) { return 4 * strays <= count; }

// Whether the columns are 0 to n - 1 or 1 to n in some order.
bool nq_is_permutation(const nq_square *squares, size_t n);
// The same, but on a board below size 64 one of them may repeat another.
bool nq_is_near_permutation(const nq_square *squares, size_t n);

#endif
