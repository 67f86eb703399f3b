// How many solutions a puzzle has: by draws until they can be trusted and are precise enough, or by
// a count where that is cheaper. Every choice rests on counted work, so all machines make the same.
#ifndef NQ_ESTIMATE_H
#define NQ_ESTIMATE_H

#include "core/draws/sums.h"

typedef struct nq_estimate_goal {
  double error; // the relative standard error to reach
  uint64_t seed;
  bool only_draws;         // never counts, so that tests can hold the draws against a count
  nq_subtotals *subtotals; // for a sample, else NULL. A count fills them in, and draws find its cap
} nq_estimate_goal;

typedef struct nq_estimated {
  nq_weight solutions;
  double error; // 0 for a count
} nq_estimated;

// No queen may be listed twice in the puzzle.
nq_status nq_estimate_solutions(nq_host *host, const nq_puzzle *puzzle, nq_estimate_goal goal,
                                nq_estimated *estimated);

// The same, for a sample, which goes on from what was found.
typedef struct nq_estimator {
  nq_guide guide; // prepared only if there have been draws
  bool is_counted;
  uint64_t count;
  nq_draw_sums sums;
} nq_estimator;

// Fails if neither way is within reach. The caller frees the estimator, even then.
nq_status nq_run_estimator(nq_estimator *estimator, nq_host *host, const nq_puzzle *puzzle,
                           nq_estimate_goal goal);

static inline void nq_estimator_free(nq_estimator *estimator, nq_host *host) {
  host->release(estimator->guide.board.allowed);
}

// A sample keeps a draw with a chance of weight / cap, so only weight above the cap skews it.
nq_weight nq_weight_cap(const nq_draw_sums *sums);

#endif
