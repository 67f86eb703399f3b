#include "core/count/pairs.h"

// A list this short is tested directly sooner than the other is split, or made into tables.
enum { FEW_MASKS = 16 };

// A split on one diagonal drops the quarter of the pairs in which both masks use it:
//
//                 ys without   ys with
//   xs without      recurse    recurse
//   xs with         recurse       -
nq_status nq_count_pairs(nq_host *host, nq_masks xs, nq_masks ys, int bits, uint64_t *spare,
                         uint64_t *pairs) {
  if (xs.count < ys.count) return nq_count_pairs(host, ys, xs, bits, spare, pairs);
  if (ys.count == 0) return NQ_OK;
  if (nq_stopped(host, 3 * xs.count)) return NQ_STOPPED;
  if (ys.count <= FEW_MASKS || bits == 0) {
    *pairs += host->kernel->count_directly(xs, ys, bits);
    return NQ_OK;
  }
  if (bits <= NQ_TABLE_BITS && ys.count <= NQ_TABLE_MASKS) {
    *pairs += host->kernel->count_disjoint(ys, xs);
    return NQ_OK;
  }
  nq_window without = {.field = nq_bit(bits - 1), .width = 1};
  nq_masks xs_without = {xs.at, host->kernel->partition(xs, without, spare)};
  nq_masks ys_without = {ys.at, host->kernel->partition(ys, without, spare)};
  nq_masks ys_with = {ys.at + ys_without.count, ys.count - ys_without.count};
  // This one first: the other shuffles all of xs.
  NQ_TRY(nq_count_pairs(host, xs_without, ys_with, bits - 1, spare, pairs));
  return nq_count_pairs(host, xs, ys_without, bits - 1, spare, pairs);
}
