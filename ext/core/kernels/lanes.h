// What the guided draws hand to their kernels. draws/draw.h explains the method.
//
// Sixteen draws are made side by side, one in each lane. Nothing is ever summed across lanes, so a
// draw comes out the same at every vector width.
#ifndef NQ_LANES_H
#define NQ_LANES_H

#include <stdint.h>

// A fused multiply-add rounds once instead of twice, and only some CPUs have it. GCC keeps from
// fusing in its ISO modes.
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif !defined(__STRICT_ANSI__)
#pragma GCC optimize("fp-contract=off")
#endif

enum { NQ_DRAW_LANES = 16 };

typedef struct nq_lanes {
  _Alignas(NQ_DRAW_LANES * sizeof(float)) float at[NQ_DRAW_LANES];
} nq_lanes;

typedef struct nq_draw_line {
  nq_lanes weight; // 0 once it has a queen. An open row's is 1
  nq_lanes load; // how much of a queen the rows spread on it. A row's is its squares' total weight
} nq_draw_line;

// A round takes this many neighbouring rows at once. Arrays have room for a band past the last row.
enum { NQ_BAND_ROWS = 4 };

typedef struct nq_draw_lines {
  nq_lanes least_total; // among the open rows that a round has spread, and the row that has it
  int32_t lightest_row[NQ_DRAW_LANES];
  int n;
  const int8_t *allowed; // for each square all bits, or none if it is blocked. NULL if none is
  nq_draw_line *at;      // as nq_line_through numbers them
  nq_lanes *sums;        // one for each column
} nq_draw_lines;

enum { NQ_MOST_STATES = 2048 }; // for `narrow`

#endif
