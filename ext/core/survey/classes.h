// How the empty board's solutions fall into classes of rotations and reflections.
#ifndef NQ_CLASSES_H
#define NQ_CLASSES_H

#include "core/base/host.h"

enum { NQ_CLASS_SIZES = 4 }; // 1, 2, 4 and 8

// What has been counted so far. Start with zeros and n.
typedef struct nq_classes {
  int n;
  bool is_counted[NQ_CLASS_SIZES];
  uint64_t up_to[NQ_CLASS_SIZES]; // the solutions in classes of each size or a smaller one
} nq_classes;

// The number of solutions in classes of this size. Counts only what that needs.
nq_status nq_class_solutions(nq_classes *classes, nq_host *host, int class_size,
                             uint64_t *solutions);

enum { NQ_HALF_TURN_MAX_N = 43 };
_Static_assert(3 * (NQ_HALF_TURN_MAX_N / 2) <= 64, "three sets of folded lines share a word");

// half_turn.c: for n from 1 to NQ_HALF_TURN_MAX_N.
nq_status nq_count_half_turn(nq_host *host, int n, uint64_t *count);

#endif
