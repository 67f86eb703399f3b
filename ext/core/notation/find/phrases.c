#include <string.h>

#include "core/board/puzzle.h"
#include "core/notation/find/scanner.h"

static void note_word(nq_scanner *scanner, const nq_token *word) {
  uint32_t hash = 0;
  for (int i = 0; i < word->length; i++) hash = 31 * hash + (uint8_t)(word->start[i] | 0x20);
  scanner->word = hash | 1;
  char axis = nq_spells(word, "row") ? 'r' : '\0';
  if (nq_spells(word, "col") || nq_spells(word, "column")) axis = 'c';
  if (!scanner->first_axis) scanner->first_axis = axis;
  if (axis && axis != scanner->first_axis) scanner->leading_axis = scanner->first_axis;
}

static void note_number(nq_field_tally *fields) {
  fields->numbers++;
  fields->last_with_number = fields->last;
}

static nq_status start_line(nq_host *host, nq_scanner *scanner) {
  NQ_TRY(nq_load_line(host, &scanner->lines));
  const char *first = scanner->at = scanner->lines.text.at;
  while (*first == ' ') first++;
  if (!*first) scanner->depth = 0;
  if (first[0] == 'v' && first[1] == ' ' && nq_is_one_of(first[2], "-123456789"))
    scanner->at = first + 2; // DIMACS
  scanner->line++;
  scanner->place += scanner->depth == 0;
  bool is_cols = *first == 'c' && (strncmp(first, "cols =", strlen("cols =")) == 0 ||
                                   strncmp(first, "cols:", strlen("cols:")) == 0);
  scanner->record += !scanner->lines.has_tags && !is_cols;
  scanner->word = 0;
  scanner->fields = (nq_field_tally){0};
  scanner->first_axis = 0;
  scanner->word_row.end = NULL;
  return NQ_OK;
}

static nq_status add_token(nq_host *host, nq_phrase *phrase, nq_token token) {
  if (token.kind == NQ_BLANK) token.symbol = ' ';
  phrase->count_of[token.kind]++;
  NQ_TRY_PUSH(host, &phrase->tokens, token);
  return NQ_OK;
}

static void end_phrase(nq_scanner *scanner, nq_phrase *phrase, const nq_token *last) {
  if (last->kind == NQ_WORD) note_word(scanner, last);
  char ender = last->kind == NQ_WORD && nq_is_digit(*last->start) ? '.' : 'w';
  phrase->is_cut = last->kind < NQ_WORD;
  phrase->ender = (char)(last->kind == NQ_BRACKET ? *last->start : ender);
  bool closes = nq_is_closer(phrase->ender);
  scanner->place += closes;
  scanner->depth += nq_is_opener(phrase->ender) - (closes && scanner->depth > 0);
  phrase->is_in_prose = scanner->word != 0;
  if (!phrase->ender) scanner->at = NULL;
}

// As in "1: 2 4 1 3", "x = 2" or the prompt "1>", but not in the border |:-:|, the shading ::: or
// the arrow =>.
static bool is_colon(const nq_phrase *phrase, const char *at, char last_separator) {
  if (*at == '>') return phrase->tokens.count == 1 && nq_is_digit(at[-1]);
  return (*at == ':' || *at == '=') && at[1] != *at && at[1] != '>' && last_separator != '|';
}

// A token is much larger than its number, so a long list is scanned a part at a time. A cut would
// part a pair, but only a huge board has that many, and its numbers are long.
static bool has_room(const nq_phrase *phrase) {
  enum { NUMBERS_IN_A_PART = 4096, HUGE_NUMBER_BYTES = 6 };
  int count = (int)phrase->tokens.count;
  if (count < NUMBERS_IN_A_PART) return true;
  const nq_token *last = &phrase->tokens.at[count - 1];
  if (count - phrase->count_of[NQ_NUMBER] >= NQ_SMALLEST_SIZE) return count < NQ_LONGEST_STRETCH;
  if (last->joint == last[-1].joint && last->joint == last[-2].joint) return false;
  return count < NQ_LONGEST_STRETCH ||
         count < (last->start - phrase->tokens.at->start) / HUGE_NUMBER_BYTES;
}

nq_status nq_scan_phrase(nq_host *host, nq_scanner *scanner, nq_phrase *phrase) {
  if (!scanner->at) NQ_TRY(start_line(host, scanner));
  *phrase = (nq_phrase){.tokens = {phrase->tokens.at, 0, phrase->tokens.capacity},
                        .opener = phrase->ender,
                        .place = scanner->place,
                        .word = scanner->word};
  char joint = ' ', last_separator = 0;
  bool is_field_empty = true;
  nq_token token = {0};
  while (token.kind < NQ_WORD && has_room(phrase)) {
    if (nq_stopped(host, NQ_CHARACTER_COST)) return NQ_STOPPED;
    const char *at = scanner->at++;
    if (*at == ' ') continue;
    token = (nq_token){at, .kind = NQ_BLANK, .line = scanner->line, .joint = joint};
    if (*at == '\n' || *at == '`' || nq_is_quote(*at)) {
      scanner->line += *at == '\n';
      phrase->has_quotes |= nq_is_quote(*at);
    } else if (*at == ',' || *at == ';' || *at == '|') {
      if (is_field_empty) NQ_TRY(add_token(host, phrase, token));
      phrase->has_bars |= *at == '|';
      scanner->fields.last++;
      joint = last_separator = *at;
      is_field_empty = true;
    } else if (is_colon(phrase, at, last_separator)) {
      joint = ':';
      is_field_empty = true;
    } else {
      scanner->at = nq_scan_token(scanner->lines.text.at, at, &token);
      if (nq_stopped(host, NQ_CHARACTER_COST * (uint64_t)(scanner->at - at))) return NQ_STOPPED;
      if (token.kind == NQ_WORD)
        phrase->has_word_cells |=
            nq_take_as_cell(&scanner->word_row, scanner->lines.text.at, &token);
      if (token.kind == NQ_JOINT) joint = token.symbol;
      if (token.kind >= NQ_JOINT) continue;
      if (token.kind == NQ_NOTATION)
        for (; at < scanner->at; at++) scanner->line += *at == '\n';
      NQ_TRY(add_token(host, phrase, token));
      if (token.kind == NQ_NUMBER) note_number(&scanner->fields);
      joint = token.kind == NQ_NUMBER && scanner->at[-1] == '.' ? '.' : ' '; // as in "1. 2 4 1 3"
      is_field_empty = false;
    }
  }
  phrase->is_heading = joint == ':';
  if (last_separator && is_field_empty && !phrase->is_heading)
    NQ_TRY(add_token(host, phrase, (nq_token){.kind = NQ_BLANK, .line = scanner->line}));
  end_phrase(scanner, phrase, &token);
  return NQ_OK;
}
