// How a long search learns that it should stop. poll.c says why that takes a statement.
#ifndef NQ_POLL_H
#define NQ_POLL_H

#include <stdbool.h>
#include <stdint.h>

#include "sqlite/api.h"

// A SQL function that the program may define before it loads us. A long query calls it now and
// then, and stops if it fails. Python needs that, since it handles Ctrl-C only in Python code.
#define NQ_HEARTBEAT "nqueens_heartbeat"

// What a connection's polls remember from call to call.
typedef struct nq_poll_tally {
  uint64_t polls; // of the current query
  bool query_has_ended, has_heartbeat;
} nq_poll_tally;

// The polls of one call. Zero has had none.
typedef struct nq_poller {
  sqlite3_stmt *statement;
  uint64_t steps;
  int blind_polls; // those that could not have seen an interrupt
} nq_poller;

// A reason to stop: no query is running, as when SQLite wants a function's value for an estimate.
enum { NQ_NO_QUERY = SQLITE_DONE };

// Returns SQLITE_OK to go on, or else SQLITE_INTERRUPT, SQLITE_NOMEM, SQLITE_LOCKED or
// NQ_NO_QUERY.
int nq_poll(nq_poller *poller, nq_poll_tally *tally, sqlite3 *db);

// A statement that outlived the call would keep sqlite3_close from closing.
static inline void nq_poller_end(nq_poller *poller) {
  if (poller->statement) (void)sqlite3_finalize(poller->statement); // nq_poll has seen any error
}

#endif
