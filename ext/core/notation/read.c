// The text is first copied as plain ASCII, so that no notation has to know of encodings, line ends
// or chess symbols. Its look then picks one notation. No other is tried if that one fails: a second
// try could turn a typing error into a different board.
#include "core/notation/read.h"

#include <string.h>

#include "core/notation/reader.h"

// Leaves out the blank space at the end.
static nq_status copy_as_plain(const nq_reader *reader, char *plain) {
  nq_characters source = reader->source;
  char *out = plain, *end = plain;
  for (uint32_t code = 0; source.at < source.end;) {
    if (nq_stopped(reader->host, 3)) return NQ_STOPPED;
    bool follows_return = code == '\r';
    bool is_plain = source.encoding == NQ_UTF8 && *source.at >= ' ' && *source.at <= '~';
    code = is_plain ? *source.at++ : nq_next_character(&source);
    if (follows_return && code == '\n') out[-1] = ' ';
    *out++ = (char)(is_plain ? (char)code : nq_plain_character(code));
    if (out[-1] != ' ' && out[-1] != '\n') end = out;
  }
  *end = '\0';
  return NQ_OK;
}

static bool holds_square(const char *line) {
  for (; *line && *line != '\n'; line++)
    if (nq_is_letter(line[0]) && nq_is_digit(line[1])) return true;
  return false;
}

// The last line tells the notation, as the first may be a title.
static const char *last_line(const char *text) {
  const char *line = text + strlen(text);
  while (line > text && nq_is_one_of(line[-1], " \n" NQ_SEPARATORS)) line--;
  while (line > text && line[-1] != '\n') line--;
  return line;
}

static nq_status read_any_notation(nq_reader *reader) {
  nq_skip_space(reader);
  if (!*reader->at) return NQ_OK;
  if (*reader->at == '[' || *reader->at == '{') return nq_read_json(reader);
  const char *line = last_line(reader->at);
  if (strchr(line, '/') || strstr(line, " w -")) return nq_read_fen(reader);
  if (holds_square(line)) return nq_read_algebraic(reader);
  const char *first_word = reader->at + strspn(reader->at, " \n" NQ_SEPARATORS);
  if (first_word < line || !strpbrk(line, "0123456789")) return nq_read_grid(reader);
  reader->at = line;
  return nq_read_columns(reader);
}

nq_status nq_read_board(nq_host *host, const char *bytes, size_t length, int n, nq_puzzle *puzzle) {
  *puzzle = (nq_puzzle){0};
  if (length > NQ_MAX_BOARD_BYTES)
    return NQ_FAIL(host, "a board may be at most %d bytes long, got %zu", NQ_MAX_BOARD_BYTES,
                   length);
  char *plain = host->allocate(length + 1);
  if (!plain) return NQ_NOMEM;
  puzzle->n = n;
  nq_reader reader = {.host = host, .text = plain, .at = plain, .puzzle = puzzle};
  reader.source = nq_characters_in(bytes, length);
  nq_status status = copy_as_plain(&reader, plain);
  if (status == NQ_OK) status = read_any_notation(&reader);
  if (status != NQ_OK) nq_puzzle_free(host, puzzle);
  host->release(plain);
  return status;
}
