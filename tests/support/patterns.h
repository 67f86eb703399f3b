// Long texts that repeat one unit, each of which could lead a reader into quadratic work.
#ifndef PATTERNS_H
#define PATTERNS_H

#include <sqlite3.h>
#include <stddef.h>
#include <stdint.h>

#define FIND_BOARDS "SELECT count(cols) FROM nqueens_read(?)"
#define READ_ONE_BOARD "SELECT nqueens_count(4, ?)"

typedef struct text_pattern {
  const char *name, *sql;
  const char *start, *unit, *end;
  int copies; // of all three
} text_pattern;

// The last has no name.
extern const text_pattern text_patterns[];

// About that many bytes, which the caller frees.
char *repeat_pattern(const text_pattern *pattern, size_t size);

// Runs the pattern's query on the text, and returns the most memory that it held. Only the strict
// reader may refuse the text.
int64_t memory_to_read(sqlite3 *db, const text_pattern *pattern, const char *text);

#endif
