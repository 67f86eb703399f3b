// Shares numbered units of work among threads, which take them from a common counter. The calling
// thread is the first worker, and the only one that allocates or polls the real host.
#ifndef NQ_WORKERS_H
#define NQ_WORKERS_H

#include "core/base/host.h"

enum { NQ_WORK_PER_THREAD = 1000000 }; // rough nanoseconds that repay starting one

// The first member of a struct that says what is to be done.
typedef struct nq_job {
  uint64_t units;
  size_t state_size; // of what each worker keeps for itself
  // Fills in a worker's state, or returns false for want of memory.
  bool (*begin)(struct nq_job *job, nq_host *host, void *state);
  // Runs on any thread, so it must not allocate.
  nq_status (*run)(struct nq_job *job, nq_host *host, void *state, uint64_t unit);
  // Collects and frees what `begin` and `run` left, even after a failure.
  void (*end)(struct nq_job *job, nq_host *host, void *state);
} nq_job;

// How many threads pay off for this many rough nanoseconds.
int nq_threads_for(const nq_host *host, uint64_t work);

// Makes do with fewer threads if the system has no more, or no memory for them.
nq_status nq_run_job(nq_host *host, nq_job *job, int threads);

#endif
