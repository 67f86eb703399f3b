#include "core/base/workers.h"

#include <stdatomic.h>
#include <string.h>

#include "core/base/bits.h"
#include "core/base/threads.h"

enum {
  CHUNKS_PER_THREAD = 64, // enough that the threads finish together
  STATE_GAP = 128,        // bytes, so that no two threads write to one cache line
};

typedef struct worker_pool {
  nq_job *job;
  uint64_t units_per_chunk;
  atomic_uint_fast64_t next;
  atomic_int running;
  atomic_bool is_cancelled;
} worker_pool;

typedef struct pool_worker {
  nq_host host; // first, so that a poll can find the worker. It has no allocator
  worker_pool *pool;
  void *state;
  nq_thread thread;
  nq_status status;
} pool_worker;

int nq_threads_for(const nq_host *host, uint64_t work) {
  uint64_t paid = work / NQ_WORK_PER_THREAD;
  return paid < 2 ? 1 : (int)nq_min(paid, (uint64_t)nq_usable_threads(host));
}

static nq_status take_units(pool_worker *worker, nq_host *host) {
  worker_pool *pool = worker->pool;
  for (nq_job *job = pool->job;;) {
    uint64_t unit = atomic_fetch_add(&pool->next, pool->units_per_chunk);
    for (uint64_t end = unit + pool->units_per_chunk; unit < end; unit++) {
      if (unit >= job->units) return NQ_OK;
      NQ_TRY(job->run(job, host, worker->state, unit));
    }
  }
}

static bool pool_is_cancelled(nq_host *host) { return ((pool_worker *)host)->pool->is_cancelled; }

static void run_worker(void *argument) {
  pool_worker *worker = argument;
  worker->status = take_units(worker, &worker->host);
  if (worker->status != NQ_OK) worker->pool->next = worker->pool->job->units;
  worker->pool->running--;
}

static bool prepare_worker(pool_worker *worker, nq_host *host, worker_pool *pool, void *state) {
  *worker = (pool_worker){.host = {.should_stop = pool_is_cancelled, .kernel = host->kernel},
                          .pool = pool,
                          .state = state,
                          .thread = {.run = run_worker, .argument = worker}};
  return pool->job->begin(pool->job, host, state);
}

static bool start_worker(pool_worker *worker, nq_host *host, worker_pool *pool, void *state) {
  if (!prepare_worker(worker, host, pool, state)) return false;
  pool->running++;
  if (nq_thread_start(&worker->thread)) return true;
  pool->running--;
  pool->job->end(pool->job, host, state);
  return false;
}

static nq_status run_pool(nq_host *host, worker_pool *pool, pool_worker *workers, int threads) {
  char *state = (char *)(workers + threads);
  if (!prepare_worker(workers, host, pool, state)) return NQ_NOMEM;
  int started = 1;
  while (started < threads &&
         start_worker(&workers[started], host, pool, state += pool->job->state_size + STATE_GAP))
    started++;

  nq_status status = take_units(workers, host);
  for (; status == NQ_OK && pool->running; nq_thread_nap())
    if (host->should_stop(host)) status = NQ_STOPPED;
  pool->is_cancelled = true;

  for (pool_worker *worker = workers; worker < workers + started; worker++) {
    if (worker > workers) nq_thread_join(&worker->thread);
    if (status == NQ_OK && (status = worker->status) == NQ_ERROR)
      memcpy(host->message, worker->host.message, sizeof host->message);
    pool->job->end(pool->job, host, worker->state);
  }
  return status;
}

nq_status nq_run_job(nq_host *host, nq_job *job, int threads) {
  threads = (int)nq_min((uint64_t)threads, job->units);
  if (threads == 0) return NQ_OK;
  worker_pool pool = {job,
                      .units_per_chunk = job->units / (uint64_t)threads / CHUNKS_PER_THREAD + 1};
  pool_worker *workers =
      nq_allocate(host, (size_t)threads * (sizeof *workers + job->state_size + STATE_GAP));
  if (!workers) return NQ_NOMEM;
  nq_status status = run_pool(host, &pool, workers, threads);
  host->release(workers);
  return status;
}
