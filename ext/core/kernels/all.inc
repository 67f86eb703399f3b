// Every kernel, for the instruction set whose operations stand above the #include.
#include <string.h>

// For a loop that is compiled anew for each constant that it is called with.
#define VEC_LOOP VEC_FUNCTION __attribute__((always_inline))

enum { VEC32_LANES = sizeof(vec32) / 4, VEC64_LANES = sizeof(vec64) / 8 };

_Static_assert(sizeof(vec32) <= NQ_WIDEST_VECTOR && NQ_WIDEST_VECTOR % sizeof(vec64) == 0,
               "the buffers have slack for whole vectors only up to NQ_WIDEST_VECTOR");

VEC_FUNCTION vec32 vec32_load(const uint32_t *from) {
  vec32 v;
  memcpy(&v, from, sizeof v);
  return v;
}

VEC_FUNCTION vec64 vec64_load(const uint64_t *from) {
  vec64 v;
  memcpy(&v, from, sizeof v);
  return v;
}

VEC_FUNCTION void vec32_store(uint32_t *to, vec32 v) { memcpy(to, &v, sizeof v); }
VEC_FUNCTION void vec64_store(uint64_t *to, vec64 v) { memcpy(to, &v, sizeof v); }

#include "core/kernels/draw.inc"
#include "core/kernels/fit.inc"
#include "core/kernels/list.inc"
#include "core/kernels/place.inc"

#define VEC_KERNELS                                                                                \
  sizeof(vec64), vec_list, vec_extend, vec_copy, vec_make_block, vec_count_fits, vec_weigh_fits,   \
      vec_spread, vec_reweigh, vec_pick, vec_narrow
