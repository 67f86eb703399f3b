// No solution beyond n = 1 is its own reflection: a queen would attack her image. So the size of a
// class is decided by the turns that keep its boards, and each count holds the one before it:
//
//   class size   1           up to 2          up to 4       up to 8
//   kept by      anything    a quarter turn   a half turn   no turn at all
#include "core/survey/classes.h"

#include "core/count/count.h"
#include "core/engines/symmetric.h"

static nq_status count_by_listing(nq_host *host, const nq_board *empty, nq_turn turn,
                                  uint64_t *count) {
  nq_symmetric search;
  nq_symmetric_start(&search, empty, turn);
  for (*count = 0;; ++*count) {
    bool found;
    NQ_TRY(nq_symmetric_next(&search, host, &found));
    if (!found) return NQ_OK;
  }
}

static nq_status count_up_to(nq_host *host, int n, int class_size, uint64_t *count) {
  nq_board empty;
  nq_board_init(&empty, n);
  switch (class_size) {
  case 1: *count = n == 1; return NQ_OK;
  case 2: return count_by_listing(host, &empty, NQ_QUARTER_TURN, count);
  case 4:
    return n <= NQ_HALF_TURN_MAX_N ? nq_count_half_turn(host, n, count)
                                   : count_by_listing(host, &empty, NQ_HALF_TURN, count);
  default:
    if (n <= NQ_MAX_EMPTY_COUNT_N) return nq_count(host, &empty, 0, 1, count);
    return NQ_FAIL(host,
                   "n must be at most %d for class_size 8, got %d: the count would overflow 64 "
                   "bits. Ask for class_size <= 4",
                   NQ_MAX_EMPTY_COUNT_N, n);
  }
}

nq_status nq_class_solutions(nq_classes *classes, nq_host *host, int class_size,
                             uint64_t *solutions) {
  int index = nq_lowest((uint64_t)class_size);
  assert(index < NQ_CLASS_SIZES && class_size == 1 << index);
  // The larger count goes first, so that a refusal comes at once.
  for (int i = index; i >= 0 && i >= index - 1; i--) {
    if (!classes->is_counted[i]) NQ_TRY(count_up_to(host, classes->n, 1 << i, &classes->up_to[i]));
    classes->is_counted[i] = true;
  }
  *solutions = classes->up_to[index] - (index ? classes->up_to[index - 1] : 0);
  return NQ_OK;
}
