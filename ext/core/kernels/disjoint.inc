// Tests one mask against hundreds at once.
//
// A block of ys is turned on its side, so that each diagonal has a vector with one bit for each y.
// The ys that fit an x are those that use none of its diagonals: an AND of a dozen such vectors.
// Tables hold that AND for every value of five bits of x, so six look-ups do it all.

enum {
  VEC_DIGIT_BITS = 5,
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
#pragma GCC unroll 6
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

// An x, taken apart once for all blocks: where its digits' entries lie in the tables, in words.
typedef uint16_t vec_places[VEC_DIGITS];

VEC_FUNCTION void vec_take_apart(uint64_t x, vec_places places) {
#pragma GCC unroll 6
  for (size_t digit = 0; digit < VEC_DIGITS; digit++, x >>= VEC_DIGIT_BITS)
    places[digit] = (uint16_t)(x % (1 << VEC_DIGIT_BITS) * VEC64_LANES);
}

VEC_FUNCTION vec64 vec_fitting(vec_tables fitting, const vec_places places) {
  vec64 fit = ~(vec64){0};
#pragma GCC unroll 6
  for (int digit = 0; digit < VEC_DIGITS; digit++)
    fit &= vec64_load((const uint64_t *)fitting[digit] + places[digit]);
  return fit;
}

// A full adder for each bit: adds a and b to *sum, and returns the carries.
VEC_FUNCTION vec64 vec_add_bits(vec64 *sum, vec64 a, vec64 b) {
  vec64 carries = (a & b) | ((a ^ b) & *sum);
  *sum ^= a ^ b;
  return carries;
}

VEC_FUNCTION uint64_t vec_sum(vec64 v) {
  uint64_t lanes[VEC64_LANES], sum = 0;
  vec64_store(lanes, v);
  for (size_t i = 0; i < VEC64_LANES; i++) sum += lanes[i];
  return sum;
}

// Without tables. Taking 1 from the shared bits sets the sign only if there are none.
VEC_FUNCTION uint64_t vec_count_directly(nq_masks xs, nq_masks ys, int bits) {
  vec64 pairs = {0};
  size_t whole = ys.count - ys.count % VEC64_LANES;
  uint64_t rest = 0;
  for (size_t i = 0; i < xs.count; i++) {
    uint64_t x = xs.at[i] & nq_first_bits(bits);
#pragma GCC unroll 4
    for (size_t j = 0; j < whole; j += VEC64_LANES)
      pairs += ((vec64_load(ys.at + j) & x) - 1) >> 63;
    for (size_t j = whole; j < ys.count; j++) rest += !(ys.at[j] & x);
  }
  return vec_sum(pairs) + rest;
}

// Counting bits is slow, so two xs meet two blocks at a time. Their fits go into a two-bit counter
// for each y, and only what overflows is counted.
VEC_FUNCTION uint64_t vec_count_disjoint(nq_masks xs, nq_masks ys) {
  vec_places x[NQ_TABLE_MASKS];
  for (size_t i = 0; i < xs.count; i++) vec_take_apart(xs.at[i], x[i]);
  vec_tables first, second;
  vec64 ones = {0}, twos = {0}, fours = {0}, pairs = {0};
  while (ys.count > 0) {
    size_t i = 0;
    vec_fill_tables(&ys, first);
    if (ys.count > 0) {
      vec_fill_tables(&ys, second);
      for (; i + 1 < xs.count; i += 2) {
        vec64 a = vec_add_bits(&ones, vec_fitting(first, x[i]), vec_fitting(second, x[i]));
        vec64 b = vec_add_bits(&ones, vec_fitting(first, x[i + 1]), vec_fitting(second, x[i + 1]));
        fours += vec64_sizes(vec_add_bits(&twos, a, b));
      }
      if (i < xs.count) pairs += vec64_sizes(vec_fitting(second, x[i]));
    }
    for (; i < xs.count; i++) pairs += vec64_sizes(vec_fitting(first, x[i]));
  }
  return vec_sum(pairs + vec64_sizes(ones) + (vec64_sizes(twos) << 1) + (fours << 2));
}
