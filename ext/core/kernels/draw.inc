// The loops of the guided draws. Only + * / and comparisons touch a real, and IEEE 754 fixes their
// results to the last bit.

// Even the portable kernel takes four lanes at a time, which compilers can do on any CPU.
enum { VEC_REAL_BYTES = sizeof(vec32) < 16 ? 16 : sizeof(vec32) };
typedef float vec_real __attribute__((vector_size(VEC_REAL_BYTES), may_alias));
typedef int32_t vec_int __attribute__((vector_size(VEC_REAL_BYTES), may_alias));
enum { VEC_PARTS = sizeof(nq_lanes) / sizeof(vec_real) };

#define VEC_PART(lanes) (((vec_real *)(lanes).at)[part])

// The lines that cross one row, by column: the falling diagonals count backwards.
typedef struct vec_row {
  nq_draw_line *cols, *falling, *rising;
  const int8_t *allowed;
  ptrdiff_t n;
} vec_row;

VEC_FUNCTION vec_row vec_row_at(const nq_draw_lines *lines, int row) {
  nq_square first = {row, 0};
  return (vec_row){lines->at + nq_line_through(lines->n, first, 1),
                   lines->at + nq_line_through(lines->n, first, 2),
                   lines->at + nq_line_through(lines->n, first, 3),
                   lines->allowed ? lines->allowed + row * lines->n : NULL, lines->n};
}

// Of a square that lies `down` rows below this one.
VEC_LOOP vec_real vec_square_weight(vec_row row, ptrdiff_t down, ptrdiff_t col, int part) {
  vec_real weight = VEC_PART(row.falling[down - col].weight) *
                    VEC_PART(row.rising[down + col].weight) * VEC_PART(row.cols[col].weight);
  return row.allowed ? (vec_real)((vec_int)weight & row.allowed[down * row.n + col]) : weight;
}

// Runs `down` over the rows of a band. Unrolled, their arrays stay in registers.
#define VEC_FOR_EACH_DOWN _Pragma("GCC unroll 4") for (int down = 0; down < NQ_BAND_ROWS; down++)

VEC_FUNCTION vec_int vec_select(vec_int is_first, vec_int first, vec_int second) {
  return (first & is_first) | (second & ~is_first);
}

// Notes a row's total, and returns what scales it to one queen, or 0 where the row is filled.
VEC_FUNCTION vec_real vec_note_total(nq_draw_lines *lines, int row, vec_real total, int part) {
  if (row >= lines->n) return (vec_real){0};
  vec_real is_open = VEC_PART(lines->at[row].weight), *least = &VEC_PART(lines->least_total);
  vec_int *lightest = (vec_int *)lines->lightest_row + part;
  vec_int is_lighter = (total < *least) & (is_open > 0);
  *least = (vec_real)vec_select(is_lighter, (vec_int)total, (vec_int)*least);
  *lightest = vec_select(is_lighter, (vec_int){0} + row, *lightest);
  VEC_PART(lines->at[row].load) = total;
  return is_open / total;
}

// Stores are the bottleneck. So a diagonal's load stays in a register while it crosses the band,
// and moves to the next row's register with each column.
VEC_LOOP void vec_spread_band(nq_draw_lines *lines, int first_row, vec_row row, int part) {
  enum { LAST = NQ_BAND_ROWS - 1 };
  vec_real scales[NQ_BAND_ROWS], falling[NQ_BAND_ROWS + 1] = {0}, rising[NQ_BAND_ROWS + 1] = {0};
  VEC_FOR_EACH_DOWN scales[down] = (vec_real){0} + 0x1p-100F;
  for (ptrdiff_t col = 0; col < row.n; col++)
    VEC_FOR_EACH_DOWN scales[down] += vec_square_weight(row, down, col, part);
  VEC_FOR_EACH_DOWN scales[down] = vec_note_total(lines, first_row + down, scales[down], part);
  for (ptrdiff_t col = 0; col < row.n; col++) {
    vec_real shares[NQ_BAND_ROWS];
    VEC_FOR_EACH_DOWN shares[down] = vec_square_weight(row, down, col, part) * scales[down];
    VEC_FOR_EACH_DOWN {
      rising[down] = shares[down], falling[down] = shares[LAST - down];
      if (down < LAST) rising[down] += rising[down + 1], falling[down] += falling[down + 1];
    }
    VEC_PART(row.cols[col].load) += (shares[0] + shares[1]) + (shares[2] + shares[3]);
    VEC_PART(row.falling[LAST - col].load) += falling[0];
    VEC_PART(row.rising[col].load) += rising[0];
  }
  VEC_FOR_EACH_DOWN {
    VEC_PART(row.falling[LAST - row.n - down].load) += falling[down + 1];
    VEC_PART(row.rising[row.n + down].load) += rising[down + 1];
  }
}

VEC_FUNCTION void vec_spread(nq_draw_lines *lines, int first_row) {
  vec_row row = vec_row_at(lines, first_row);
  for (int part = 0; part < VEC_PARTS; part++)
    if (row.allowed)
      vec_spread_band(lines, first_row, row, part);
    else // compiled apart, without the test for blocked squares
      vec_spread_band(lines, first_row, (vec_row){row.cols, row.falling, row.rising, NULL, row.n},
                      part);
}

// The tiny terms keep an open line's weight between 2^-24 and 2^25, however many rounds it gains or
// loses. So no product overflows or vanishes.
VEC_FUNCTION void vec_reweigh(const nq_draw_lines *lines) {
  nq_draw_line *line = lines->at + lines->n, *diagonals = line + lines->n;
  for (nq_draw_line *end = lines->at + nq_line_count(lines->n); line < end; line++)
    for (int part = 0; part < VEC_PARTS; part++) {
      vec_real weight = VEC_PART(line->weight), load = VEC_PART(line->load);
      vec_real next = line < diagonals ? 1.25F * weight / (0.25F + load + weight * 0x1p-24F)
                                       : weight / (weight + load + 0x1p-100F);
      VEC_PART(line->weight) = (vec_real)((vec_int)(next + 0x1p-24F) & (weight > 0));
      VEC_PART(line->load) = (vec_real){0};
    }
}

VEC_FUNCTION void vec_pick(const nq_draw_lines *lines, int index, const nq_lanes *fractions,
                           int32_t *cols) {
  vec_row row = vec_row_at(lines, index);
  nq_lanes *sums = lines->sums;
  for (int part = 0; part < VEC_PARTS; part++) {
    vec_real total = (vec_real){0} + 0x1p-100F, sum = {0}, before = {0};
    for (ptrdiff_t col = 0; col < row.n; col++)
      total += VEC_PART(sums[col]) = vec_square_weight(row, 0, col, part);
    // A square's own share has lowered the weights of its lines. This gives that back.
    vec_real boost = 2 / total;
    for (ptrdiff_t col = 0; col < row.n; col++)
      VEC_PART(sums[col]) = sum += VEC_PART(sums[col]) * (1 + boost * VEC_PART(sums[col]));
    vec_real mark = sum * VEC_PART(*fractions), scale = 1 / (sum + 0x1p-100F);
    scale = (vec_real)((vec_int)scale & (VEC_PART(*fractions) >= 0));
    vec_int passed = {0};
    for (ptrdiff_t col = 0; col < row.n; col++) {
      vec_real upto = VEC_PART(sums[col]), share = (upto - before) * scale;
      vec_real gain = 1 + share * (1 + share); // about 1 / (1 - share)
      passed -= upto <= mark;
      before = upto;
      VEC_PART(row.cols[col].weight) *= gain;
      VEC_PART(row.falling[-col].weight) *= gain;
      VEC_PART(row.rising[col].weight) *= gain;
    }
    memcpy(cols + part * (NQ_DRAW_LANES / VEC_PARTS), &passed, sizeof passed);
  }
}

// A row is a run of bits that stops at one of `row_ends`. Adding ones to all its other bits carries
// into that end unless they are all clear, which tests every row at once.
VEC_FUNCTION size_t vec_narrow(const uint64_t *states, size_t state_count, const uint64_t *kept,
                               int kept_count, uint64_t row_ends, uint64_t *out) {
  size_t count = 0;
  for (int queen = 0; queen < kept_count && count <= NQ_MOST_STATES; queen++)
    for (size_t i = 0; i < state_count; i += VEC64_LANES) {
      vec64 state = vec64_load(states + i) & kept[queen];
      vec_choice alive = vec64_zero(~(((state & ~row_ends) + ~row_ends) | state) & row_ends);
      vec64_store(out + count, vec64_pack(state, alive));
      count += alive.count;
    }
  vec64_store(out + count, (vec64){0});
  return count;
}
