// What the table-valued functions have in common. Each has two hidden columns for its arguments:
// arg_n, and an option (a puzzle or a method). SQLite turns f(8) into WHERE arg_n = 8.
#ifndef NQ_TABLE_H
#define NQ_TABLE_H

#include "sqlite/call.h"

typedef struct nq_table_kind {
  const char *name, *schema;
  int n_column; // the option's column follows it
  const char *option_name;
  sqlite3_module module;
} nq_table_kind;

typedef struct nq_table {
  sqlite3_vtab base;
  const nq_table_kind *kind;
  nq_connection *connection;
} nq_table;

typedef struct nq_arguments {
  int n;                 // 0 if there are no rows: an argument is NULL, or two contradict
  sqlite3_value *option; // NULL if it was left out
  int count;             // how many of xFilter's values these took
} nq_arguments;

extern const nq_table_kind nq_queens_table, nq_boards_table, nq_steps_table;

int nq_register_table(nq_connection *connection, const nq_table_kind *kind);

// xConnect and xDisconnect.
int nq_table_connect(sqlite3 *db, void *registration, int argc, const char *const *argv,
                     sqlite3_vtab **table, char **error);
int nq_table_disconnect(sqlite3_vtab *table);

// The start and the end of xBestIndex. In between, a table may ask for more values, add to the
// plan's text, use the bits of idxNum from NQ_FIRST_TABLE_FLAG up, and set its estimates.
typedef struct nq_plan {
  sqlite3_index_info *info;
  sqlite3_str *text; // shown by EXPLAIN QUERY PLAN, and handed to xFilter
  int value_count;
  int n; // if it is a constant that SQLite lets us see, else 0
} nq_plan;

enum { NQ_FIRST_TABLE_FLAG = 1 << 16 };

// No column of ours that takes a constraint is ever NULL, so IS means the same as =.
static inline bool nq_is_equality(int op) {
  return op == SQLITE_INDEX_CONSTRAINT_EQ || op == SQLITE_INDEX_CONSTRAINT_IS;
}

int nq_plan_begin(nq_plan *plan, sqlite3_vtab *table, sqlite3_index_info *info);
void nq_plan_take(nq_plan *plan, int constraint); // asks for its value, and vouches for it
int nq_plan_end(nq_plan *plan);

// The start of xFilter.
nq_status nq_read_arguments(nq_host *host, int idx_num, sqlite3_value **argv,
                            nq_arguments *arguments);

// nq_call_begin and nq_call_end for a cursor's table.
void nq_table_call_begin(nq_call *call, sqlite3_vtab_cursor *cursor);
int nq_table_call_end(nq_call *call, sqlite3_vtab_cursor *cursor, nq_status status);

#endif
