// From bytes to characters, and from characters to the plain ASCII that the notations are read in.
#ifndef NQ_CHARACTERS_H
#define NQ_CHARACTERS_H

#include <stddef.h>
#include <stdint.h>

typedef enum nq_encoding { NQ_UTF8, NQ_UTF16_LITTLE, NQ_UTF16_BIG } nq_encoding;

typedef struct nq_characters {
  const uint8_t *at, *end;
  nq_encoding encoding;
} nq_characters;

// Starts after the byte-order mark. Without one, the text is UTF-8.
nq_characters nq_characters_in(const char *bytes, size_t length);

// Takes one character, while `at` is before `end`. It is valid Unicode whatever the bytes are.
uint32_t nq_next_character(nq_characters *text);

// The printable ASCII character, or the '\n', that means the same on a board; else '?'.
char nq_plain_character(uint32_t code);

// A character for a message, as 'x' or U+0000.
typedef struct nq_quoted {
  char text[8];
} nq_quoted;

nq_quoted nq_quote_character(uint32_t code);

#endif
