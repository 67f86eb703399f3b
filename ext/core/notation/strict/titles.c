// Titles and closing words are passed over. Around a puzzle, one that named a square would be lost:
//
//   blocked: 0,1      Queen on b4      row 2 is taken      may name a square
//   Puzzle 1 of 3     n = 4, #1        8x8, 2 queens       cannot
//
// A line may name a square if it has two coordinates that fit the board. Those are numbers that are
// not marked as a size or a count, words such as "row", and lone letters beside either.
#include <limits.h>
#include <string.h>

#include "core/notation/numbers.h"
#include "core/notation/strict/reader.h"

typedef struct coordinates {
  int least, second; // INT_MAX until there are so many
  bool has_number, has_axis;
} coordinates;

static void add_coordinate(coordinates *seen, int value) {
  if (value < seen->second) seen->second = value > seen->least ? value : seen->least;
  if (value < seen->least) seen->least = value;
}

static const char *after_letters(const char *at) {
  while (nq_is_letter(*at)) at++;
  return at;
}

// Whether the letters at `at` are one of the words, each of which has a space after it.
static bool is_word_among(const char *at, const char *words) {
  for (const char *word = words; *word; word = strchr(word, ' ') + 1) {
    size_t same = 0;
    while (nq_is_letter(at[same]) && (at[same] | 0x20) == word[same]) same++;
    if (word[same] == ' ' && !nq_is_letter(at[same])) return true;
  }
  return false;
}

static const char *after_number(const char *start, coordinates *seen) {
  nq_number number = nq_scan_number(start);
  const char *next = number.end + strspn(number.end, " -");
  if (is_word_among(next, "x ") && nq_is_digit(next[1 + (next[1] == ' ')]))
    return nq_scan_number(next + 1 + (next[1] == ' ')).end;
  bool is_in_date = start[0] == '0' && nq_is_digit(start[1]);
  if (number.is_whole && !is_in_date && !is_word_among(next, "queens ")) {
    seen->has_number = true;
    add_coordinate(seen, number.value);
  }
  return number.end;
}

static const char counting_words[] = "n no nr of size puzzle board solution example problem level "
                                     "exercise task question test case part round page sheet "
                                     "chapter lesson homework week day ";

// Steps over a word, and over a number that it marks as a size or a count.
static const char *after_word(const char *word, coordinates *seen) {
  const char *end = after_letters(word), *next = end + strspn(end, " .=#");
  if (nq_is_digit(*next) && (next > end || end > word + 1) && is_word_among(word, counting_words)) {
    const char *rest = after_number(next, &(coordinates){0});
    if (rest[0] != ',' || !nq_is_digit(rest[1])) return rest;
  }
  if (!seen->has_axis && is_word_among(word, "row rows col cols column columns rank file ")) {
    seen->has_axis = true;
    add_coordinate(seen, 0);
  }
  bool is_lone = end == word + 1 || (end == word + 2 && *word == 'Q');
  bool is_word = nq_is_one_of(*word, "aAI") && end[0] == ' ' && nq_is_letter(end[1]);
  if (is_lone && !is_word) add_coordinate(seen, 1 + nq_letter_index(end[-1]));
  return end;
}

nq_status nq_pass_over(nq_reader *reader, const char *line) {
  coordinates seen = {.least = INT_MAX, .second = INT_MAX};
  for (const char *at = line; *at && *at != '\n';) {
    NQ_TRY(nq_reader_poll(reader));
    if (at[0] == '#' && nq_is_digit(at[1]))
      at = after_number(at + 1, &(coordinates){0});
    else if (nq_is_letter(*at))
      at = after_word(at, &seen);
    else
      at = nq_is_digit(*at) ? after_number(at, &seen) : at + 1;
  }
  bool is_nearer = !reader->doubtful_line || seen.second < reader->doubtful_size;
  if ((seen.has_number || seen.has_axis) && is_nearer) {
    reader->doubtful_line = line;
    reader->doubtful_size = seen.second;
  }
  return NQ_OK;
}

nq_status nq_refuse_title(const nq_reader *reader, const char *line) {
  if (reader->puzzle->queens.count >= (size_t)reader->puzzle->n) return NQ_OK;
  return NQ_FAIL(reader->host,
                 "line %d: it is ambiguous whether this is a remark or names a square; put the "
                 "square into the board, or remove the line",
                 nq_line_number(reader, line));
}
