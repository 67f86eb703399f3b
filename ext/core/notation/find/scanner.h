// The finder's first three stages, which turn bytes into lines, tokens and phrases.
#ifndef NQ_SCANNER_H
#define NQ_SCANNER_H

#include "core/base/array.h"
#include "core/notation/characters.h"

// lines.c: one line at a time, with one byte for each character that shows.
// Characters beyond ASCII get the bytes from 128 up as they are met: first letters, then symbols.
enum { NQ_FOREIGN_LETTERS = 128, NQ_FOREIGN_SYMBOLS = 192, NQ_FOREIGN_OF_A_KIND = 64 };

typedef struct nq_text_lines {
  nq_characters source; // what is still to be read
  NQ_ARRAY(char) text;  // the line and a NUL. A list that runs over several lines is kept whole
  bool has_tags;        // of HTML, which have been removed
  uint32_t foreign[2 * NQ_FOREIGN_OF_A_KIND];
} nq_text_lines;

nq_status nq_load_line(nq_host *host, nq_text_lines *lines);

static inline uint32_t nq_code_of(const nq_text_lines *lines, char symbol) {
  return (uint8_t)symbol < NQ_FOREIGN_LETTERS ? (uint8_t)symbol : lines->foreign[symbol & 127];
}

// tokens.c: what a stretch of characters between separators is.
enum { NQ_SMALLEST_SIZE = 4 };     // smaller boards have no solution, and look like much else
enum { NQ_NO_NUMBER = INT32_MIN }; // the value of null, NaN and the like

// Longer tokens, and phrases of more marks, are cut, which bounds the memory and the time between
// two polls. It is still enough for a board of size 1,000 on one line.
enum { NQ_LONGEST_STRETCH = 1 << 20 };

typedef enum nq_token_kind {
  NQ_NUMBER,
  NQ_SQUARE,   // a letter and a number, as b4 or x0
  NQ_MARKS,    // one cell or more, as Q, :::, .Q.. or True
  NQ_BLANK,    // an empty field
  NQ_NOTATION, // FEN, JSON squares, or squares without spaces
  NQ_JOINT,    // an arrow, or what is wedged between two numbers, as in 1/4
  NQ_WORD,     // also a number with a fraction
  NQ_BRACKET,  // or the end of the line
} nq_token_kind;

typedef struct nq_token {
  const char *start;
  int length, line;
  int value; // of a number or a square. For marks, their place in the line
  uint8_t kind;
  char symbol; // of a square its letter. Of marks Q if they hold one, else the middle one
  char joint;  // what parts it from the token before: a space, or the last other separator
} nq_token;

// Reads the token at `at` in the line, and returns its end. Leaves `line` and `joint` alone.
const char *nq_scan_token(const char *line, const char *at, nq_token *token);

// In any letter case.
bool nq_spells(const nq_token *token, const char *word);

// words.c. The stretch of a line, between brackets or colons, that held the last word.
typedef struct nq_word_row {
  const char *end; // NULL at the start of a line
  bool is_row;
  nq_token free; // its commonest token
} nq_word_row;

// Makes the word a mark if it stands in a row of cells. Each stretch is judged once.
bool nq_take_as_cell(nq_word_row *row, const char *line, nq_token *word);

// phrases.c: the stretches of a line between its words and brackets.
//
//   Solution 1: [2, 4, 1, 3] after 26 steps      has the phrases "1", "2, 4, 1, 3" and "26"
typedef struct nq_phrase {
  NQ_ARRAY(nq_token) tokens;
  int count_of[NQ_JOINT]; // each kind; the kinds from that one on are not kept

  char opener, ender; // a bracket, 'w' for a word, '.' for a fraction, or 0 at a line's end
  bool has_bars, has_quotes, is_heading; // a heading ends with ':' or '='
  bool is_in_prose;                      // a word stands before it in the line, or right after it
  bool has_word_cells, is_cut;
  int place;     // the brackets closed and lines ended before it. Like things are evenly spaced
  uint32_t word; // a hash of the last word before it in the line, in any letter case
} nq_phrase;

// Fields lie between commas, semicolons or bars, and count from 0.
typedef struct nq_field_tally {
  int last, numbers, last_with_number;
} nq_field_tally;

typedef struct nq_scanner {
  nq_text_lines lines;
  const char *at; // NULL after the end of a line
  int line, place;
  nq_field_tally fields; // of the line so far
  int depth;             // of brackets, within which line ends count for nothing
  int record; // counts lines, apart from those that go on with a table's row, in HTML or .mode line
  uint32_t word;
  nq_word_row word_row;
  char first_axis;   // 'r' or 'c', if the line has named a row or a column
  char leading_axis; // the same for the last line that has named both
} nq_scanner;

static inline bool nq_is_scanned(const nq_scanner *scanner) {
  return !scanner->at && scanner->lines.source.at == scanner->lines.source.end;
}

// The phrase may be empty. Its tokens point into the line, and last until the next phrase.
nq_status nq_scan_phrase(nq_host *host, nq_scanner *scanner, nq_phrase *phrase);

#endif
