// A weight for each square, from JSON: n lists of n numbers, or a list of [row, column, weight].
#ifndef NQ_NOTATION_WEIGHTS_H
#define NQ_NOTATION_WEIGHTS_H

#include "core/base/host.h"

enum { NQ_MAX_WEIGHTS_BYTES = 10000000 };

#define NQ_BEYOND_SCORES ((int64_t)1 << 46) // units: more than 64 weights can add up to

// Weights become whole numbers of some unit, at most 10^12 of them, so that scores add up exactly.
typedef struct nq_weight_unit {
  bool is_one;  // the weights were such whole numbers to begin with
  int exponent; // of ten
} nq_weight_unit;

// Writes n × n weights, in reading order.
nq_status nq_read_weights(nq_host *host, const char *bytes, size_t length, int n, int64_t *weights,
                          nq_weight_unit *unit);

// What so many units are worth. More are never worth less.
double nq_value_of_units(nq_weight_unit unit, int64_t units);

#endif
