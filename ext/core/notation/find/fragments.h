// The fourth stage. A fragment is a row, a list or a pair: what a phrase is when seen by itself.
// Phrases that are none of these are dropped.
#ifndef NQ_FRAGMENTS_H
#define NQ_FRAGMENTS_H

#include "core/notation/find/scanner.h"
#include "core/notation/numbers.h"

// A list's style is its joint, plus one of the last two. Digits without spaces are packed.
enum { NQ_PACKED_STYLE = 1, NQ_BRACKETED_STYLE = 256, NQ_MEASURED_STYLE = 512 };
enum { NQ_LONGER_THAN_A_COUNT = 6 }; // digits; fewer may well be a count or a time

typedef enum nq_fragment_kind {
  NQ_NO_FRAGMENT,
  NQ_GRID_ROW,    // . Q . .
  NQ_RULE,        // +---+---+, or a row of dashes without a queen
  NQ_NUMBER_LIST, // 1 3 0 2
  NQ_PAIR,        // (0, 1)
  NQ_LOOSE_PAIR,  // Queen 0 stands in column 1
  NQ_NAMED,       // b4
  NQ_LONE_NUMBER, // a line with one number, which may be a column
  NQ_LONE_MARK,   // a line with one mark, whose indentation may be a column
  NQ_EXCERPT,     // a board for the strict reader
} nq_fragment_kind;

typedef struct nq_fragment {
  nq_fragment_kind kind;
  int line, place, record;
  nq_field_tally fields;                      // of its line, up to the end of its phrase
  uint32_t style;                             // fragments of one board agree in it
  bool is_bracketed, is_barred, has_fraction; // the last: right before or after it
  bool names_axis;                            // its line says "row" or "column"
  nq_square square;                           // of a pair. A lone number or mark is its `col`
  nq_squares numbers;   // of a list or a row of numbers, each as the `col` of a square
  NQ_ARRAY(char) cells; // of a row, in which 1 stands for any positive number; or an excerpt
  char symbol;          // a row's commonest, or a lone mark
  int labels[2];        // a row's first and last cell as labels; a number before a pair
} nq_fragment;

static inline bool nq_is_row_or_rule(const nq_fragment *fragment) {
  return fragment->kind == NQ_GRID_ROW || fragment->kind == NQ_RULE;
}

typedef struct nq_loose_number {
  int value, line, place;
  uint32_t word;
  bool is_bracketed;
} nq_loose_number;

// How the tokens of a phrase become fragments.
typedef enum nq_taking {
  NQ_AS_EXCERPTS,
  NQ_AS_LONE_MARK,
  NQ_AS_ROWS,
  NQ_AS_NAMES,
  NQ_AS_DIGITS,
  NQ_AS_NUMBERS
} nq_taking;

typedef struct nq_fragments {
  nq_fragment current, ahead;
  NQ_ARRAY(nq_fragment) queue; // those that nq_peek has read beyond them, from head to tail
  size_t head, tail;
  nq_scanner scanner;
  int n; // the size that the caller expects, or 0
  nq_phrase phrase;
  nq_taking taken_as;
  size_t next;                     // the phrase's first token that is not yet taken
  NQ_ARRAY(nq_loose_number) loose; // the numbers that stand alone in this line
  size_t next_loose;
  uint32_t list_style; // of the last list
  bool line_has_fragment, follows_pair;
  bool is_wrapped; // within a `board` that the shell has wrapped
} nq_fragments;

// Moves on by one fragment, and passes over rules. At the end, NQ_NO_FRAGMENT is ahead.
nq_status nq_advance(nq_host *host, nq_fragments *in);
// Shows the fragment at that distance, where the one ahead is at 1, until the next call.
nq_status nq_peek(nq_host *host, nq_fragments *in, size_t distance, const nq_fragment **distant);
void nq_fragments_free(nq_host *host, nq_fragments *in);

// figures.c. Drops the tokens that do not count in a phrase that is no row.
nq_taking nq_keep_figures(nq_phrase *phrase, bool follows_pair);

// Whether the token is digits alone, and enough of them for a packed list or row.
bool nq_may_be_packed(const nq_token *token);

// rows.c. How often each symbol stands in some cells. A board has few, so the others are left out.
enum { NQ_MOST_SYMBOLS = 8 };
typedef struct nq_tally {
  int kinds, counts[NQ_MOST_SYMBOLS];
  char symbols[NQ_MOST_SYMBOLS];
} nq_tally;

void nq_tally_cells(nq_tally *tally, const char *cells, size_t count);

// These give the fragment its kind, from the marks that come next or from its numbers.
nq_status nq_row_from_marks(nq_host *host, const nq_phrase *phrase, size_t *next, nq_fragment *row);
nq_status nq_list_or_row(nq_host *host, nq_fragment *row);

#endif
