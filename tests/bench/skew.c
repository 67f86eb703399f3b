// How far nqueens_sample is from fair on boards that it cannot count. This measures no time.
#include "support/skew.h"

#include "support/boards.h"
#include "support/check.h"

int main(void) {
  static const struct { int n, draws; } boards[] = {{28, 1000000}, {100, 200000}, {1000, 10000}};
  nq_host host = test_host();
  bool met = true;
  printf("The weight above the cap\n");
  for (int i = 0; i < LENGTH(boards); i++) {
    nq_sampler *sampler;
    CHECK(nq_sampler_new(&host, &(nq_puzzle){.n = boards[i].n}, false, &sampler) == NQ_OK, "%s",
          host.message);
    const nq_draw_sums *sums = &sampler->estimator.sums;
    double skew = measure_skew(sampler, boards[i].draws);
    printf("  n = %4d: %.3f%% in %d draws, with a cap of %.1f x the mean; target 1%%: %s\n",
           boards[i].n, 100 * skew, boards[i].draws,
           nq_weight_cap(sums).value / nq_mean_weight(sums).value, skew <= 0.01 ? "met" : "MISSED");
    met &= skew <= 0.01;
    nq_sampler_free(sampler, &host);
  }
  printf("\n");
  return !met;
}
