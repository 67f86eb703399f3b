// An engine cuts the count into numbered units of work. A share is some of those (share.h), and
// threads take the share's units from a common counter.
#include "core/count/count.h"

#include <stdatomic.h>
#include <string.h>

#include "core/base/threads.h"
#include "core/count/share.h"
#include "core/engines/choice.h"
#include "core/engines/colour/colour.h"
#include "core/engines/tightest.h"
#include "core/engines/top_down.h"
#include "core/solve/solve.h"

enum {
  PIECES_PER_SHARE = 256,    // of a backtracker: enough to even out their very different sizes
  WORK_PER_THREAD = 1000000, // rough nanoseconds that repay starting one
  TURNS_PER_THREAD = 64,     // at the counter: enough that the threads finish together
};

typedef struct count_job {
  nq_board board;
  nq_engine engine;
  nq_layout layout; // for the colour split
  uint64_t units;
  nq_share share;
  uint64_t units_per_turn;
  atomic_uint_fast64_t next;
  atomic_int running;
  atomic_bool is_cancelled;
} count_job;

typedef struct count_worker {
  nq_host host; // first, so that a poll can find the worker
  count_job *job;
  nq_level *levels;
  nq_workspace *workspace;
  nq_thread thread;
  nq_status status;
  uint64_t count;
} count_worker;

static nq_status count_unit(count_worker *worker, nq_host *host, uint64_t unit, uint64_t *count) {
  const count_job *job = worker->job;
  nq_piece piece = {unit, job->units};
  switch (job->engine) {
  case NQ_TOP_DOWN: return nq_top_down_count(host, worker->levels, &job->board, piece, count);
  case NQ_TIGHTEST_LINE: return nq_tightest_count(host, &job->board, piece, count);
  default: return nq_colour_count(worker->workspace, host, nq_unit_at(&job->layout, unit), count);
  }
}

static nq_status add_count(nq_host *host, uint64_t *sum, uint64_t count) {
  if (count > INT64_MAX - *sum)
    return NQ_FAIL(host, "the count overflows 64 bits; split it into more shares");
  *sum += count;
  return NQ_OK;
}

static nq_status take_units(count_worker *worker, nq_host *host) {
  count_job *job = worker->job;
  for (;;) {
    uint64_t index = atomic_fetch_add(&job->next, job->units_per_turn);
    for (uint64_t end = index + job->units_per_turn; index < end; index++) {
      if (index >= job->share.length) return NQ_OK;
      uint64_t unit = nq_share_unit(&job->share, index), count = 0;
      if (unit < job->units) NQ_TRY(count_unit(worker, host, unit, &count));
      NQ_TRY(add_count(host, &worker->count, count));
    }
  }
}

static bool job_is_cancelled(nq_host *host) { return ((count_worker *)host)->job->is_cancelled; }

static void run_worker(void *argument) {
  count_worker *worker = argument;
  worker->status = take_units(worker, &worker->host);
  if (worker->status != NQ_OK) worker->job->next = worker->job->share.length;
  worker->job->running--;
}

static void free_worker(count_worker *worker, nq_host *host) {
  host->release(worker->levels);
  nq_workspace_free(host, worker->workspace);
}

// A worker's own host has no allocator: everything it needs is allocated here.
static bool prepare_worker(count_worker *worker, nq_host *host, count_job *job) {
  *worker = (count_worker){.host = {.should_stop = job_is_cancelled, .kernel = host->kernel},
                           .job = job,
                           .thread = {.run = run_worker, .argument = worker}};
  switch (job->engine) {
  case NQ_TOP_DOWN:
    return (worker->levels = nq_allocate(host, (size_t)job->board.n * sizeof(nq_level)));
  case NQ_TIGHTEST_LINE: return true;
  default: return (worker->workspace = nq_workspace_new(host, &job->layout));
  }
}

static bool start_worker(count_worker *worker, nq_host *host, count_job *job) {
  if (!prepare_worker(worker, host, job)) return false;
  job->running++;
  if (nq_thread_start(&worker->thread)) return true;
  job->running--;
  free_worker(worker, host);
  return false;
}

static nq_status collect(const count_worker *worker, nq_host *host, uint64_t *count) {
  if (worker->status == NQ_ERROR) memcpy(host->message, worker->host.message, sizeof host->message);
  NQ_TRY(worker->status);
  return add_count(host, count, worker->count);
}

// The calling thread is the first worker, and the only one that polls the real host.
static nq_status run_job(nq_host *host, count_job *job, int threads, uint64_t *count) {
  count_worker *workers = nq_allocate(host, (size_t)threads * sizeof *workers);
  if (!workers || !prepare_worker(workers, host, job)) {
    host->release(workers);
    return NQ_NOMEM;
  }
  int started = 1;
  while (started < threads && start_worker(&workers[started], host, job)) started++;

  nq_status status = take_units(workers, host);
  for (; status == NQ_OK && job->running; nq_thread_nap())
    if (host->should_stop(host)) status = NQ_STOPPED;
  job->is_cancelled = true;

  for (int i = 0; i < started; i++) {
    if (i > 0) nq_thread_join(&workers[i].thread);
    if (status == NQ_OK) status = collect(&workers[i], host, count);
    free_worker(&workers[i], host);
  }
  host->release(workers);
  return status;
}

nq_status nq_count(nq_host *host, const nq_board *board, uint64_t part, uint64_t parts,
                   uint64_t *count) {
  assert(part < parts && parts <= NQ_MAX_PARTS);
  count_job job; // its layout is large, and small counts never look at it
  job.board = *board;
  *count = 0;
  if (!nq_board_propagate(&job.board)) return NQ_OK;
  nq_estimate choice = nq_choose_counter(&job.board, &job.layout);
  uint64_t work = choice.work / parts;
  bool is_refuted;
  NQ_TRY(nq_refute(host, &job.board, work, &is_refuted));
  if (is_refuted) return NQ_OK;
  if (parts == 1) NQ_TRY(nq_check_overflow(host, &job.board, work));

  bool is_divisible = work >= 2 * WORK_PER_THREAD;
  uint64_t threads =
      is_divisible ? nq_min(work / WORK_PER_THREAD, (uint64_t)nq_usable_threads(host)) : 1;
  // Which units make up a share must not depend on the threads, unless the share is the whole.
  if (parts == 1 && threads == 1) is_divisible = false;
  job.engine = choice.engine;
  job.units = job.engine == NQ_COLOUR_SPLIT ? job.layout.units
                                            : parts * (is_divisible ? PIECES_PER_SHARE : 1);
  job.share = nq_share_of(job.units, part, parts);
  threads = nq_min(threads, job.share.length);
  if (threads == 0) return NQ_OK;
  job.units_per_turn = job.share.length / threads / TURNS_PER_THREAD + 1;
  atomic_init(&job.next, 0);
  atomic_init(&job.running, 0);
  atomic_init(&job.is_cancelled, false);
  return run_job(host, &job, (int)threads, count);
}

nq_status nq_refuse_overflow(nq_host *host) {
  return NQ_FAIL(host,
                 "the solutions to be counted are too many: their number would overflow 64 bits");
}

nq_status nq_check_overflow(nq_host *host, const nq_board *board, uint64_t work) {
  bool overflows = board->n > NQ_MAX_EMPTY_COUNT_N && nq_board_is_empty(board);
  if (!overflows) NQ_TRY(nq_foresee_overflow(host, board, work, &overflows));
  return overflows ? nq_refuse_overflow(host) : NQ_OK;
}

static nq_status count_within(nq_host *host, const nq_board *board, int row, uint64_t squares,
                              uint64_t *count) {
  nq_board narrowed = *board;
  narrowed.allowed[row] &= squares;
  return nq_count(host, &narrowed, 0, 1, count);
}

// A board that equals its mirror image is counted about twice as fast, so this keeps it one. The
// k leftmost squares of a row have as many solutions as the k rightmost, and so half of what both
// ends have together. Past the middle, it is the whole board less the squares to the right.
nq_status nq_count_left_of(nq_host *host, const nq_board *board, int row, int col,
                           uint64_t *count) {
  if (!nq_board_has_mirror(board)) return count_within(host, board, row, nq_first_bits(col), count);
  bool is_past_middle = 2 * col > board->n;
  uint64_t end = nq_first_bits(is_past_middle ? board->n - col : col), both_ends, whole = 0;
  NQ_TRY(count_within(host, board, row, end | nq_mirrored(end, board->n), &both_ends));
  if (is_past_middle) NQ_TRY(nq_count(host, board, 0, 1, &whole));
  *count = is_past_middle ? whole - both_ends / 2 : both_ends / 2;
  return NQ_OK;
}
