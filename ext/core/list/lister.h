// Lists all solutions of a small subtree, by the method that suits the board, and sorts them.
#ifndef NQ_LISTER_H
#define NQ_LISTER_H

#include "core/engines/choice.h"

enum { NQ_BATCH_CAPACITY = 4096 };

// Zero is a lister that holds no memory yet.
typedef struct nq_lister {
  void *scratch;
  int scratch_n; // the widest board that the scratch serves
  nq_batch batch;
} nq_lister;

// Fills lister->batch in any order. Gives NQ_FULL if the solutions do not fit.
nq_status nq_lister_fill(nq_lister *lister, nq_host *host, const nq_board *board,
                         nq_estimate method);

// Writes the batch in order. Its solutions agree in their first `depth` rows.
void nq_lister_sort(const nq_lister *lister, int n, int depth, uint8_t *sorted);

void nq_lister_free(nq_lister *lister, nq_host *host);

#endif
