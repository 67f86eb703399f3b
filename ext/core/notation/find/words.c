// Words are cells where they repeat as prose does not:
//
//   empty Dame empty empty      one word stands three times or more, and one other cell beside it
//   - Queen - -                 so does a mark, and the other cell names a queen
//   |  | Queen |  |  |          the other fields are empty
//
// Any word could stand among marks, but "Solving . . ." is no row.
#include <string.h>

#include "core/notation/find/scanner.h"

#define STRETCH_ENDS NQ_BRACKETS ":="

enum { MOST_SPELLINGS = 4 }; // a queen, a free square and two labels

typedef struct spelling_tally {
  nq_token spellings[MOST_SPELLINGS];
  int counts[MOST_SPELLINGS], kinds;
  int tokens, separators;
} spelling_tally;

static bool are_spelled_alike(const nq_token *a, const nq_token *b) {
  return a->length == b->length && memcmp(a->start, b->start, (size_t)a->length) == 0;
}

// Chess programs write her as wQ or Qu.
static bool names_queen(const nq_token *word) {
  return nq_spells(word, "queen") || (word->length == 2 && memchr(word->start, 'Q', 2));
}

// Returns false if there are too many spellings for a row.
static bool tally_spellings(spelling_tally *tally, const char *line, const char *at,
                            const char *end) {
  while (at < end) {
    if (nq_is_one_of(*at, " \n\"'`,;|")) {
      tally->separators += nq_is_one_of(*at++, ",;|");
      continue;
    }
    nq_token token;
    at = nq_scan_token(line, at, &token);
    int kind = 0;
    while (kind < tally->kinds && !are_spelled_alike(&tally->spellings[kind], &token)) kind++;
    if (kind == MOST_SPELLINGS) return false;
    if (kind == tally->kinds) tally->spellings[tally->kinds++] = token;
    tally->counts[kind]++;
    tally->tokens++;
  }
  return true;
}

// Prose shows in a third initial, which is much cheaper to find than its tokens.
static bool has_three_initials(const char *word, const char *end) {
  char second = *word;
  for (const char *at = word + 1; at < end; at++) {
    if (at[-1] != ' ' || !nq_is_letter(*at) || *at == *word || *at == second) continue;
    if (second != *word) return true;
    second = *at;
  }
  return false;
}

static nq_word_row judge_stretch(const char *line, const char *word) {
  nq_word_row row = {.end = word + strcspn(word, STRETCH_ENDS)};
  if (has_three_initials(word, row.end)) return row;
  const char *start = word;
  while (start > line && !nq_is_one_of(start[-1], STRETCH_ENDS)) start--;
  spelling_tally tally = {0};
  if (row.end - start > NQ_LONGEST_STRETCH || !tally_spellings(&tally, line, start, row.end))
    return row;
  int commonest = 0, cells = 0;
  bool has_queen = false;
  for (int kind = 0; kind < tally.kinds; kind++) {
    if (tally.counts[kind] > tally.counts[commonest]) commonest = kind;
    cells += tally.spellings[kind].kind != NQ_NUMBER;
    has_queen |= names_queen(&tally.spellings[kind]);
  }
  row.free = tally.spellings[commonest];
  bool repeats = tally.counts[commonest] >= NQ_SMALLEST_SIZE - 1 && cells <= 2;
  bool has_empty_fields = cells == 1 && tally.separators >= tally.tokens + 2;
  row.is_row = has_queen ? repeats || has_empty_fields : repeats && row.free.kind == NQ_WORD;
  return row;
}

bool nq_take_as_cell(nq_word_row *row, const char *line, nq_token *word) {
  if (nq_is_digit(word->start[*word->start == '-'])) return false; // a fraction
  if (!row->end || word->start >= row->end) *row = judge_stretch(line, word->start);
  if (!row->is_row) return false;
  word->symbol = *word->start;
  if (are_spelled_alike(word, &row->free)) word->symbol = '.';
  if (names_queen(word)) word->symbol = 'Q';
  word->kind = NQ_MARKS;
  word->length = 1;
  return true;
}
