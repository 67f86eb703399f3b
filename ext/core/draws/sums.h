// The sums over many draws' weights, and what follows from them. The maths library is not used: its
// last digits differ between systems.
#ifndef NQ_SUMS_H
#define NQ_SUMS_H

#include "core/draws/draw.h"

enum { NQ_HEAVIEST = 8 };

// Zero stands for no draws.
typedef struct nq_draw_sums {
  uint64_t draws, successes; // those with any weight
  int scale;                 // of the weights below
  double sum, sum_of_squares;
  double heaviest[NQ_HEAVIEST]; // in descending order
} nq_draw_sums;

// Adds the seed's next draws, at least this many, on as many threads as pay off.
nq_status nq_add_draws(nq_draw_sums *sums, nq_host *host, const nq_guide *guide, uint64_t seed,
                       uint64_t draws);

static inline nq_weight nq_mean_weight(const nq_draw_sums *sums) {
  return (nq_weight){sums->sum / (double)sums->draws, sums->scale};
}

// 1 + variance / mean^2: how many of these draws are worth one of equal weights. If one draw has
// all the weight, or none has any, it is their number.
static inline double nq_design_effect(const nq_draw_sums *sums) {
  double draws = (double)sums->draws;
  return sums->sum > 0 ? draws * sums->sum_of_squares / (sums->sum * sums->sum) : draws;
}

// The share of all weight that the heaviest draws have. 1 if there is none.
double nq_tail_share(const nq_draw_sums *sums);

// The standard error of the mean weight, divided by it.
double nq_relative_error(const nq_draw_sums *sums);

double nq_log10(nq_weight weight); // which is above 0

#endif
