// Numbers stay in decimal, so that 0.1 + 0.2 ties with 0.3, on every CPU and in every locale.
#include "core/notation/weights.h"

#include <stdlib.h>
#include <string.h>

#include "core/notation/strict/json.h"

enum {
  UNIT_DIGITS = 12,         // that the largest weight keeps
  KEPT_DIGITS = 18,         // of any number as it is read
  MOST_WEIGHT_DIGITS = 300, // before the point, so that a score is a finite double
  LEAST_EXPONENT = -400,    // no double is that small
};

// digits × 10^exponent, without a 0 at the end of the digits. All zeros is a square not yet named.
typedef struct decimal {
  int64_t digits;
  int exponent, length; // of the digits
  const char *place;
} decimal;

typedef struct weights_reading {
  int n, rows;
  bool is_matrix, knows_shape;
  int count;        // in the list in hand
  decimal *list;    // room for n + 3
  decimal *squares; // n × n
} weights_reading;

static int64_t power_of_ten(int exponent) {
  int64_t power = 1;
  while (exponent-- > 0) power *= 10;
  return power;
}

// The number of 10^exponent that is nearest, where that fits.
static int64_t rounded_to(decimal number, int exponent) {
  int shift = number.exponent - exponent;
  if (!number.digits || shift < -KEPT_DIGITS) return 0;
  if (shift >= 0) return number.digits * power_of_ten(shift);
  int64_t unit = power_of_ten(-shift);
  return (number.digits + (number.digits < 0 ? -unit : unit) / 2) / unit;
}

static int digits_before_point(decimal number) { return number.length + number.exponent; }

static bool is_small_integer(decimal number) {
  return number.exponent >= 0 && (digits_before_point(number) <= UNIT_DIGITS ||
                                  (llabs(number.digits) == 1 && number.exponent == UNIT_DIGITS));
}

// ---- One number

static nq_status read_decimal_digits(nq_reader *reader, decimal *number, bool is_fraction) {
  for (; nq_is_digit(*reader->at); reader->at++) {
    NQ_TRY(nq_reader_poll(reader));
    int digit = *reader->at - '0';
    if (number->length < KEPT_DIGITS) {
      number->digits = 10 * number->digits + digit;
      number->length += number->digits != 0;
      number->exponent -= is_fraction;
    } else {
      number->digits += digit && number->digits % 10 == 0; // so that it does not look round
      number->exponent += !is_fraction;
    }
  }
  return NQ_OK;
}

static bool accept_sign(nq_reader *reader) {
  return !nq_accept(reader, '+') && nq_accept(reader, '-');
}

static nq_status read_decimal_exponent(nq_reader *reader, decimal *number) {
  bool is_negative = accept_sign(reader);
  if (!nq_is_digit(*reader->at)) return nq_expected(reader, "the digits of an exponent");
  int exponent = 0;
  for (; nq_is_digit(*reader->at); reader->at++) {
    NQ_TRY(nq_reader_poll(reader));
    if (exponent < 2 * NQ_MAX_WEIGHTS_BYTES) exponent = 10 * exponent + (*reader->at - '0');
  }
  number->exponent += is_negative ? -exponent : exponent;
  return NQ_OK;
}

static nq_status refuse_as_number(nq_reader *reader) {
  const char *start = reader->at, *advice = NULL;
  if (nq_is_quote(*start)) advice = "a string; use CAST(... AS REAL) on a column of text";
  if (nq_accept_json_null(reader)) advice = "null; use coalesce(), or leave the square out";
  reader->at = start;
  return advice ? nq_fail_here(reader, "expected a number, found %s", advice)
                : nq_expected(reader, "a number");
}

static nq_status read_decimal(nq_reader *reader, decimal *number) {
  *number = (decimal){.place = reader->at};
  bool is_negative = accept_sign(reader);
  if (!nq_is_digit(reader->at[*reader->at == '.'])) return refuse_as_number(reader);
  NQ_TRY(read_decimal_digits(reader, number, false));
  if (nq_accept(reader, '.')) NQ_TRY(read_decimal_digits(reader, number, true));
  if (nq_accept_json_word(reader, "e")) NQ_TRY(read_decimal_exponent(reader, number));
  for (; number->length && number->digits % 10 == 0; number->length--, number->exponent++)
    number->digits /= 10;
  if (!number->digits) number->exponent = 0;
  if (is_negative) number->digits = -number->digits;
  if (digits_before_point(*number) <= MOST_WEIGHT_DIGITS) return NQ_OK;
  reader->at = number->place;
  return nq_fail_here(reader, "this number is too large; a weight must be below 1e%d in size",
                      MOST_WEIGHT_DIGITS);
}

// ---- The lists

// A list that is too long is only counted.
static nq_status read_listed_number(nq_reader *reader, void *context) {
  weights_reading *self = context;
  int last = self->n + 2;
  NQ_TRY(read_decimal(reader, &self->list[self->count < last ? self->count : last]));
  self->count++;
  return NQ_OK;
}

static nq_status take_index(nq_reader *reader, decimal number, int n, const char *what,
                            int *index) {
  int64_t value = is_small_integer(number) ? rounded_to(number, 0) : -1;
  *index = (int)value;
  if (value >= 0 && value < n) return NQ_OK;
  reader->at = number.place;
  int shown = (int)strspn(number.place, NQ_DIGITS "+-.eE");
  if (shown > KEPT_DIGITS) shown = KEPT_DIGITS;
  if (number.exponent < 0)
    return nq_fail_here(reader, "%s %.*s is not a whole number", what, shown, number.place);
  return nq_fail_here(reader, "%s %.*s is off the board, whose %ss are 0 to %d", what, shown,
                      number.place, what, n - 1);
}

static nq_status take_weighted_square(nq_reader *reader, weights_reading *self) {
  if (self->count != 3)
    return nq_fail_here(reader, "expected [row, column, weight], found a list of %d", self->count);
  int row, col;
  NQ_TRY(take_index(reader, self->list[0], self->n, "row", &row));
  NQ_TRY(take_index(reader, self->list[1], self->n, "column", &col));
  decimal *square = &self->squares[row * self->n + col];
  if (square->place) return nq_fail_here(reader, "row %d, column %d is given twice", row, col);
  *square = self->list[2];
  return NQ_OK;
}

static nq_status take_row_of_weights(nq_reader *reader, weights_reading *self) {
  int n = self->n;
  if (self->rows == n) return nq_fail_here(reader, "there are more than n = %d rows", n);
  if (self->count != n && self->rows == 0)
    return nq_fail_here(
        reader, "expected [row, column, weight] or a row of n = %d weights, found a list of %d", n,
        self->count);
  if (self->count != n)
    return nq_fail_here(reader, "row %d has length %d, but n is %d", self->rows, self->count, n);
  memcpy(self->squares + self->rows++ * n, self->list, (size_t)n * sizeof *self->list);
  return NQ_OK;
}

// The first list shows the shape. An error points to the start of the list.
static nq_status read_inner_list(nq_reader *reader, void *context) {
  weights_reading *self = context;
  const char *start = reader->at;
  if (nq_is_quote(start[0]) && start[1] == '[')
    return nq_fail_here(reader, "this is a string, not a list; wrap it in json()");
  bool is_object = start[0] == '{' && nq_is_quote(start[1 + strspn(start + 1, " \n")]);
  if (is_object || !nq_is_opener(*start))
    return nq_expected(reader, "a list: a row of weights, or [row, column, weight]");
  self->count = 0;
  NQ_TRY(nq_read_json_items(reader, read_listed_number, self));
  if (!self->knows_shape) self->is_matrix = self->count != 3;
  self->knows_shape = true;
  const char *end = reader->at;
  reader->at = start;
  NQ_TRY(self->is_matrix ? take_row_of_weights(reader, self) : take_weighted_square(reader, self));
  reader->at = end;
  return NQ_OK;
}

static nq_status read_outer_list(nq_reader *reader, weights_reading *self) {
  memset(self->squares, 0, (size_t)(self->n * self->n) * sizeof *self->squares);
  if (*reader->at == '{' && !nq_is_opener(reader->at[1 + strspn(reader->at + 1, " \n")]))
    return nq_expected(reader, "a list of lists");
  NQ_TRY(nq_read_json_items(reader, read_inner_list, self));
  if (!self->is_matrix || self->rows == self->n) return NQ_OK;
  reader->at--;
  return nq_fail_here(reader, "this reads as rows of weights, and ends after row %d, but n is %d",
                      self->rows - 1, self->n);
}

// For n = 3 either shape may be meant. That board has no solution, so it does not matter which.
static nq_status read_either_shape(nq_reader *reader, void *context) {
  weights_reading *self = context, as_matrix = *self;
  as_matrix.is_matrix = as_matrix.knows_shape = true;
  const char *start = reader->at;
  nq_status status = self->n == 3 ? read_outer_list(reader, &as_matrix) : NQ_ERROR;
  if (status != NQ_ERROR) return status;
  reader->at = start;
  return read_outer_list(reader, self);
}

// ---- The unit

static nq_weight_unit unit_for(const decimal *numbers, int count) {
  bool is_one = true;
  int most_digits = LEAST_EXPONENT;
  for (const decimal *number = numbers; number < numbers + count; number++) {
    is_one &= is_small_integer(*number);
    if (number->digits && digits_before_point(*number) > most_digits)
      most_digits = digits_before_point(*number);
  }
  return (nq_weight_unit){is_one, is_one ? 0 : most_digits - UNIT_DIGITS};
}

nq_status nq_read_weights(nq_host *host, const char *bytes, size_t length, int n, int64_t *weights,
                          nq_weight_unit *unit) {
  assert(length <= NQ_MAX_WEIGHTS_BYTES);
  decimal *squares = nq_allocate(host, (size_t)(n * n + n + 3) * sizeof *squares);
  if (!squares) return NQ_NOMEM;
  weights_reading reading = {.n = n, .squares = squares, .list = squares + n * n};
  nq_status status =
      nq_read_json_argument(host, "weights", bytes, length, read_either_shape, &reading);
  if (status == NQ_OK) {
    *unit = unit_for(squares, n * n);
    for (int at = 0; at < n * n; at++) weights[at] = rounded_to(squares[at], unit->exponent);
  }
  host->release(squares);
  return status;
}

// Powers of ten up to 10^22 are exact doubles. So in that range there is one rounding, and the
// value is the double that its digits would be read as.
double nq_value_of_units(nq_weight_unit unit, int64_t units) {
  double value = (double)units;
  for (int left = abs(unit.exponent); left > 0;) {
    double power = 1;
    for (int i = 0; i < 22 && left > 0; i++, left--) power *= 10;
    value = unit.exponent > 0 ? value * power : value / power;
  }
  return value;
}
