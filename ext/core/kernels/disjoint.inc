// Tests one mask against hundreds at once.
//
// A block of ys is turned on its side, so that each diagonal has a vector with one bit for each y.
// The ys that fit an x are those that use none of its diagonals: an AND of a dozen such vectors.
// Tables hold that AND for every value of six bits of x, so five look-ups do it all.

enum {
  VEC_DIGIT_BITS = 6,
  VEC_DIGITS = NQ_TABLE_BITS / VEC_DIGIT_BITS,
  VEC_BLOCK = 64 * VEC64_LANES,
  VEC_ABSENT = 31, // the bit that marks the slots after the last y
};

typedef vec64 vec_tables[VEC_DIGITS][1 << VEC_DIGIT_BITS];

// Fills users[bit] with the ys that have that bit. Each 32 bits of a lane, taken down all 32
// vectors, are a square matrix. Swapping its off-diagonal quarters, and then theirs, transposes it.
VEC_FUNCTION void vec_transpose(const uint64_t *ys, vec64 users[32]) {
  for (size_t i = 0; i < 32; i++)
    users[i] = vec64_load(ys + i * VEC64_LANES) | vec64_load(ys + (i + 32) * VEC64_LANES) << 32;
  uint64_t low = 0x0000ffff0000ffff;
#pragma GCC unroll 5
  for (int width = 16; width > 0; width /= 2, low ^= low << width)
#pragma GCC unroll 16
    for (int pair = 0; pair < 16; pair++) {
      int i = pair + pair / width * width;
      vec64 change = (users[i] >> width ^ users[i + width]) & low;
      users[i] ^= change << width;
      users[i + width] ^= change;
    }
}

// Takes the next block off the front of ys.
VEC_FUNCTION void vec_fill_tables(nq_masks *ys, vec_tables fitting) {
  uint64_t block[VEC_BLOCK];
  size_t count = ys->count < VEC_BLOCK ? ys->count : VEC_BLOCK;
  for (size_t i = 0; i < count; i++) block[i] = ys->at[i] & nq_first_bits(NQ_TABLE_BITS);
  for (size_t i = count; i < VEC_BLOCK; i++) block[i] = nq_bit(VEC_ABSENT);
  *ys = (nq_masks){ys->at + count, ys->count - count};

  vec64 users[32];
  vec_transpose(block, users);
  for (int digit = 0; digit < VEC_DIGITS; digit++) {
    vec64 *table = fitting[digit];
    table[0] = ~users[VEC_ABSENT];
#pragma GCC unroll 6
    for (int bit = 0, filled = 1; bit < VEC_DIGIT_BITS; bit++, filled *= 2)
#pragma GCC unroll 32
      for (int lower = 0; lower < filled; lower++)
        table[filled + lower] = table[lower] & ~users[digit * VEC_DIGIT_BITS + bit];
  }
}

VEC_FUNCTION vec64 vec_fitting(vec_tables fitting, uint64_t x) {
  vec64 fit = ~(vec64){0};
#pragma GCC unroll 5
  for (int digit = 0; digit < VEC_DIGITS; digit++)
    fit &= fitting[digit][x >> digit * VEC_DIGIT_BITS & nq_first_bits(VEC_DIGIT_BITS)];
  return fit;
}

// Two blocks at a time share the work of taking x apart, and of counting: a full adder for each
// bit keeps its odd fit, and only the carries are counted.
VEC_FUNCTION uint64_t vec_count_disjoint(nq_masks xs, nq_masks ys) {
  vec_tables first, second;
  vec64 odd = {0}, carries = {0}, singles = {0};
  while (ys.count > VEC_BLOCK) {
    vec_fill_tables(&ys, first);
    vec_fill_tables(&ys, second);
    for (size_t i = 0; i < xs.count; i++) {
      vec64 a = vec_fitting(first, xs.at[i]), b = vec_fitting(second, xs.at[i]);
      carries += vec64_sizes((a & b) | ((a ^ b) & odd));
      odd ^= a ^ b;
    }
  }
  if (ys.count) {
    vec_fill_tables(&ys, first);
    for (size_t i = 0; i < xs.count; i++) singles += vec64_sizes(vec_fitting(first, xs.at[i]));
  }
  uint64_t lanes[VEC64_LANES], total = 0;
  vec64_store(lanes, carries + carries + singles + vec64_sizes(odd));
  for (size_t i = 0; i < VEC64_LANES; i++) total += lanes[i];
  return total;
}
