#include "core/count/pairs.h"

enum {
  FEW_PAIRS = 512, // are tested sooner than tables are built
  FEW_MASKS = 512, // in the shorter list: splitting it further would waste lanes
};

// A split on one diagonal drops the quarter of the pairs in which both masks use it:
//
//                 ys without   ys with
//   xs without      recurse    recurse
//   xs with         recurse       -
nq_status nq_count_pairs(nq_host *host, nq_masks xs, nq_masks ys, int bits, uint64_t *spare,
                         uint64_t *pairs) {
  if (xs.count < ys.count) return nq_count_pairs(host, ys, xs, bits, spare, pairs);
  if (nq_stopped(host, 3 * xs.count)) return NQ_STOPPED;
  if ((uint64_t)xs.count * ys.count <= FEW_PAIRS) {
    for (size_t j = 0; j < ys.count; j++)
      for (size_t i = 0; i < xs.count; i++) *pairs += !(xs.at[i] & ys.at[j] & nq_first_bits(bits));
    return NQ_OK;
  }
  if (bits == 0) {
    *pairs += (uint64_t)xs.count * ys.count;
    return NQ_OK;
  }
  if (bits <= NQ_TABLE_BITS && ys.count <= FEW_MASKS) {
    *pairs += host->kernel->count_disjoint(ys, xs);
    return NQ_OK;
  }
  nq_masks xs_without = {xs.at, host->kernel->partition(xs, nq_bit(bits - 1), spare)};
  nq_masks ys_without = {ys.at, host->kernel->partition(ys, nq_bit(bits - 1), spare)};
  nq_masks ys_with = {ys.at + ys_without.count, ys.count - ys_without.count};
  // This one first: the other shuffles all of xs.
  NQ_TRY(nq_count_pairs(host, xs_without, ys_with, bits - 1, spare, pairs));
  return nq_count_pairs(host, xs, ys_without, bits - 1, spare, pairs);
}
