// The little that a count needs of threads, on POSIX and on Windows. WebAssembly has none.
#ifndef NQ_THREADS_H
#define NQ_THREADS_H

#include "core/base/host.h"

#if !defined(_WIN32) && !defined(__wasm__)
#define NQ_HAS_PTHREADS
#include <pthread.h>
#endif

enum { NQ_MAX_THREADS = 1024 };

typedef struct nq_thread {
  void (*run)(void *argument);
  void *argument;
#ifdef NQ_HAS_PTHREADS
  pthread_t handle;
#else
  void *handle;
#endif
} nq_thread;

// Set `run` and `argument` first. Returns false if the system has no thread to give.
bool nq_thread_start(nq_thread *thread);
void nq_thread_join(nq_thread *thread);

// Sleeps for a millisecond at most, where the system's clock allows.
void nq_thread_nap(void);

// The cores that this process may run on and that its CPU quota pays for, from 1 to NQ_MAX_THREADS.
int nq_core_count(void);

// How many threads a count should use, the caller's included. Costs one system call at most.
int nq_usable_threads(const nq_host *host);

// quota.c: the quota in cores, rounded up, or INT_MAX if there is none. `root` is the folder that
// holds proc/ and sys/, which is "" outside of tests.
int nq_cpu_quota(const char *root);

#endif
