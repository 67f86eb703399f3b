// The life of a table and of its cursors, and the callbacks that all tables but nqueens share.
#include "sqlite/table.h"

#include <string.h>

enum { SMALL_BYTES = 1000 }; // a larger cursor or argument costs more to fill than to allocate

static void unregister_table(void *registration) {
  nq_connection *connection = ((nq_table *)registration)->connection;
  sqlite3_free(registration);
  nq_connection_release(connection);
}

int nq_register_table(nq_connection *connection, const nq_table_kind *kind) {
  nq_table *registration = sqlite3_malloc(sizeof *registration);
  if (!registration) return SQLITE_NOMEM;
  *registration = (nq_table){.kind = kind, .connection = nq_connection_retain(connection)};
  return sqlite3_create_module_v2(connection->db, kind->name, &kind->module, registration,
                                  unregister_table);
}

int nq_table_new(const void *registration, sqlite3_vtab **table) {
  const nq_table *model = registration;
  nq_table *self = sqlite3_malloc(sizeof *self);
  if (!self) return SQLITE_NOMEM;
  *self = (nq_table){.kind = model->kind, .connection = nq_connection_retain(model->connection)};
  *table = &self->base;
  return SQLITE_OK;
}

int nq_table_connect(sqlite3 *db, void *registration, int argc, const char *const *argv,
                     sqlite3_vtab **table, char **error) {
  (void)argc, (void)argv, (void)error;
  int code = sqlite3_declare_vtab(db, ((nq_table *)registration)->kind->schema);
  if (code != SQLITE_OK) return code;
  sqlite3_vtab_config(db, SQLITE_VTAB_INNOCUOUS);
  return nq_table_new(registration, table);
}

static void free_cursor(nq_table_cursor *cursor) {
  for (int i = 0; i < NQ_MOST_PARAMETERS; i++) sqlite3_value_free(cursor->arguments[i].value);
  sqlite3_free(cursor);
}

int nq_table_disconnect(sqlite3_vtab *table) {
  nq_table *self = (nq_table *)table;
  sqlite3_free(self->handed_on);
  if (self->idle_cursor) free_cursor(self->idle_cursor);
  unregister_table(table);
  return SQLITE_OK;
}

// This and nq_table_filter are the twins of the callbacks that tables/nqueens.c explains.
int nq_table_best_index(sqlite3_vtab *table, sqlite3_index_info *info) {
  for (int argument = 0, count = 0; argument < NQ_MOST_PARAMETERS; argument++) {
    int i = nq_find_argument(table, info, argument);
    if (i == NQ_NOT_GIVEN) continue;
    if (!info->aConstraint[i].usable) return SQLITE_CONSTRAINT;
    info->aConstraintUsage[i] = (struct sqlite3_index_constraint_usage){++count, .omit = 1};
    info->idxNum |= 1 << argument;
  }
  nq_plan plan;
  nq_plan_begin(&plan, table, info);
  ((nq_table *)table)->kind->plan(&plan);
  return nq_plan_end(&plan);
}

int nq_table_open(sqlite3_vtab *table, sqlite3_vtab_cursor **cursor) {
  nq_table *owner = (nq_table *)table;
  nq_table_cursor *self = owner->idle_cursor;
  size_t size = owner->kind->cursor_size;
  assert(size >= sizeof *self);
  if (!self) {
    if (!(self = sqlite3_malloc64(size))) return SQLITE_NOMEM;
    *self = (nq_table_cursor){0};
  }
  owner->idle_cursor = NULL;
  self->has_row = self->has_scanned = false;
  memset(self + 1, 0, size - sizeof *self);
  nq_connection_hold(owner->connection);
  *cursor = &self->base;
  return SQLITE_OK;
}

static bool is_small_cursor(const nq_table_cursor *cursor) {
  for (int i = 0; i < NQ_MOST_PARAMETERS; i++) {
    sqlite3_value *value = cursor->arguments[i].value;
    if (value && sqlite3_value_bytes(value) > SMALL_BYTES) return false;
  }
  return nq_table_of(cursor)->kind->cursor_size <= SMALL_BYTES;
}

int nq_table_close(sqlite3_vtab_cursor *cursor) {
  nq_table_cursor *self = (nq_table_cursor *)cursor;
  nq_table *owner = (nq_table *)cursor->pVtab;
  if (owner->kind->release) owner->kind->release(self);
  if (!owner->idle_cursor && is_small_cursor(self))
    owner->idle_cursor = self;
  else
    free_cursor(self);
  nq_connection_let_go(owner->connection);
  return SQLITE_OK;
}

int nq_table_filter(sqlite3_vtab_cursor *cursor, int flags, const char *plan, int argc,
                    sqlite3_value **argv) {
  nq_table_cursor *self = (nq_table_cursor *)cursor;
  nq_scan scan = {.flags = flags, .plan = plan, .values = argv, .value_count = argc};
  for (int i = 0; i < NQ_MOST_PARAMETERS; i++)
    if (flags >> i & 1) scan.arguments[i] = *scan.values++, scan.value_count--;
  self->has_row = false;
  nq_call call;
  nq_table_call_begin(&call, cursor);
  bool allow_rows;
  nq_status status = nq_keep_arguments(self, &call.host, &scan, &allow_rows);
  if (status == NQ_OK && allow_rows) status = nq_table_of(self)->kind->start(self, &call, &scan);
  return nq_table_call_end(&call, cursor, status);
}

int nq_table_eof(sqlite3_vtab_cursor *cursor) { return !((nq_table_cursor *)cursor)->has_row; }

void nq_table_call_begin(nq_call *call, sqlite3_vtab_cursor *cursor) {
  nq_call_begin(call, ((nq_table *)cursor->pVtab)->connection);
}

int nq_table_call_end(nq_call *call, sqlite3_vtab_cursor *cursor, nq_status status) {
  return nq_call_end(call, status, ((nq_table *)cursor->pVtab)->kind->name,
                     &cursor->pVtab->zErrMsg);
}
