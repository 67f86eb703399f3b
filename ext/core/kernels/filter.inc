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

VEC_FUNCTION size_t vec_partition(nq_masks masks, uint64_t bit, uint64_t *spare) {
  size_t without = 0, with = 0, i = 0;
  for (; i + VEC64_LANES <= masks.count; i += VEC64_LANES) {
    vec64 mask = vec64_load(masks.at + i);
    vec_choice clear = vec64_zero(mask & bit), set = vec64_zero(~mask & bit);
    vec64_store(masks.at + without, vec64_pack(mask, clear));
    vec64_store(spare + with, vec64_pack(mask, set));
    without += clear.count;
    with += VEC64_LANES - clear.count;
  }
  for (; i < masks.count; i++) {
    uint64_t mask = masks.at[without] = spare[with] = masks.at[i];
    without += !(mask & bit);
    with += !!(mask & bit);
  }
  memcpy(masks.at + without, spare, with * sizeof *spare);
  return without;
}
