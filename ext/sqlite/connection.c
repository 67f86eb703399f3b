#include "sqlite/connection.h"

nq_connection *nq_connection_new(sqlite3 *db) {
  nq_connection *connection = sqlite3_malloc(sizeof *connection);
  if (connection) *connection = (nq_connection){.db = db, .references = 1};
  return connection;
}

nq_connection *nq_connection_retain(nq_connection *connection) {
  connection->references++;
  return connection;
}

void nq_connection_release(void *connection) {
  nq_connection *self = connection;
  if (--self->references == 0) sqlite3_free(self);
}
