#ifndef _GNU_SOURCE
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): asks for sched_getaffinity
#endif

#include "core/base/threads.h"

#include "core/base/bits.h"

// Some systems' default is too small for a search.
enum { THREAD_STACK_SIZE = 1 << 20 };

int nq_usable_threads(const nq_host *host) {
  if (host->threads == 0) return nq_core_count();
  if (host->threads == 1 || !host->stays_within_cores) return host->threads;
  return (int)nq_min((uint64_t)host->threads, (uint64_t)nq_core_count());
}

#ifdef _WIN32
#include <process.h>
#include <windows.h>

static unsigned __stdcall thread_main(void *thread) {
  ((nq_thread *)thread)->run(((nq_thread *)thread)->argument);
  return 0;
}

bool nq_thread_start(nq_thread *thread) {
  thread->handle = (void *)_beginthreadex(NULL, THREAD_STACK_SIZE, thread_main, thread, 0, NULL);
  return thread->handle != NULL;
}

void nq_thread_join(nq_thread *thread) {
  WaitForSingleObject(thread->handle, INFINITE);
  CloseHandle(thread->handle);
}

void nq_thread_nap(void) { Sleep(1); }

// Windows puts its CPUs in groups of up to 64, and a mask covers only one group. From Windows 11
// on, a process spans all groups unless it is confined.
int nq_core_count(void) {
  USHORT groups[NQ_MAX_THREADS], count = NQ_MAX_THREADS;
  uint64_t cores = 0;
  DWORD_PTR allowed, all;
  if (GetProcessGroupAffinity(GetCurrentProcess(), &count, groups) && count > 1)
    while (count > 0) cores += GetActiveProcessorCount(groups[--count]);
  else if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all))
    cores = (uint64_t)nq_size(allowed);
  return cores < 1 ? 1 : (int)nq_min(cores, NQ_MAX_THREADS);
}

#elif defined(NQ_HAS_PTHREADS)
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

static void *thread_main(void *thread) {
  ((nq_thread *)thread)->run(((nq_thread *)thread)->argument);
  return NULL;
}

bool nq_thread_start(nq_thread *thread) {
  pthread_attr_t attributes;
  if (pthread_attr_init(&attributes) != 0) return false;
  // The thread inherits this mask, so the program's signal handlers stay on its own threads.
  sigset_t all, before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  bool started = pthread_attr_setstacksize(&attributes, THREAD_STACK_SIZE) == 0 &&
                 pthread_create(&thread->handle, &attributes, thread_main, thread) == 0;
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  pthread_attr_destroy(&attributes);
  return started;
}

void nq_thread_join(nq_thread *thread) { pthread_join(thread->handle, NULL); }

// The system adds about as much again, so a thread that waits polls as often as one that works.
void nq_thread_nap(void) { nanosleep(&(struct timespec){.tv_nsec = NQ_POLL_INTERVAL / 2}, NULL); }

static long allowed_cores(void) {
#ifdef CPU_COUNT
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return sysconf(_SC_NPROCESSORS_ONLN);
}

int nq_core_count(void) {
  static atomic_int quota; // read once, since that opens several files
  if (quota == 0) quota = nq_cpu_quota("");
  long cores = allowed_cores();
  return cores < 1 ? 1 : (int)nq_min(nq_min((uint64_t)cores, (uint64_t)quota), NQ_MAX_THREADS);
}

#else
bool nq_thread_start(nq_thread *thread) {
  (void)thread;
  return false;
}

void nq_thread_join(nq_thread *thread) { (void)thread; }
void nq_thread_nap(void) {}
int nq_core_count(void) { return 1; }
#endif
