// Filters over lists of masks. Each step stores a whole vector and advances by the lanes it kept,
// so an output needs NQ_LANES of slack.

VEC_FUNCTION size_t vec_combine(nq_masks xs, nq_masks padded_ys, uint64_t *out) {
  size_t count = 0;
  for (size_t j = 0; j < padded_ys.count; j += VEC64_LANES) {
    vec64 y = vec64_load(padded_ys.at + j);
    for (size_t i = 0; i < xs.count; i++) {
      uint64_t x = xs.at[i];
      vec_choice disjoint = vec64_zero(y & x);
      vec64_store(out + count, vec64_pack(y | x, disjoint));
      count += disjoint.count;
    }
  }
  return count;
}

// One packed vector is stored twice: its front joins the masks inside, which grow upwards in place,
// and its back joins those outside, which grow down from the end of `spare`.
VEC_FUNCTION size_t vec_partition(nq_masks masks, nq_window window, uint64_t *spare) {
  uint64_t *inside = masks.at, *outside = spare + masks.count;
  size_t i = 0;
#pragma GCC unroll 2
  for (size_t whole = masks.count - masks.count % VEC64_LANES; i < whole; i += VEC64_LANES) {
    vec64 mask = vec64_load(masks.at + i);
    vec_choice chosen = vec64_negative(((mask - window.start) & window.field) - window.width);
    mask = vec64_pack(mask, chosen);
    vec64_store(inside, mask);
    vec64_store(outside -= VEC64_LANES, mask);
    inside += chosen.count;
    outside += chosen.count;
  }
  for (; i < masks.count; i++) {
    uint64_t mask = *inside = *--outside = masks.at[i];
    bool is_inside = ((mask - window.start) & window.field) < window.width;
    inside += is_inside;
    outside += is_inside;
  }
  size_t count = (size_t)(inside - masks.at);
  memcpy(inside, outside, (masks.count - count) * sizeof *inside);
  return count;
}
