// What the tables and functions of one database connection share.
#ifndef NQ_CONNECTION_H
#define NQ_CONNECTION_H

#include "core/host.h"
#include "sqlite/api.h"

typedef struct nq_connection {
  sqlite3 *db;
  int references; // one for each registered table and function
  const struct nq_kernel *kernel;
  int threads;
} nq_connection;

// Returns NULL when out of memory. The caller holds the first reference.
nq_connection *nq_connection_new(sqlite3 *db);
nq_connection *nq_connection_retain(nq_connection *connection);
void nq_connection_release(void *connection);

#endif
