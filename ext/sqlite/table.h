// What the table-valued functions have in common. A table's arguments are hidden columns: SQLite
// turns f(8, 'a1') into WHERE arg_n = 8 AND arg_puzzle = 'a1'. A table lists its parameters, and
// arguments.c finds them among the constraints, checks their values and keeps them for the scan.
#ifndef NQ_TABLE_H
#define NQ_TABLE_H

#include "core/board/board.h"
#include "core/notation/read.h"
#include "sqlite/call.h"

enum { NQ_MOST_PARAMETERS = 4 };

// A parameter that has a `meaning` is required, and a table's first one must be.
typedef struct nq_parameter {
  const char *name;
  const char *meaning; // of a required one, for the error that asks for it
  bool is_integer, is_real;
  int64_t min, max;         // an integer's range. A text or blob may be `max` bytes long
  const char *default_text; // what its column shows if it is left out. An integer's shows 0
  double real_min, real_max, real_default;
} nq_parameter;

#define NQ_N_PARAMETER_TO(most)                                                                    \
  { .name = "n", .meaning = "the size of the board", .is_integer = true, .min = 1, .max = (most) }
#define NQ_N_PARAMETER NQ_N_PARAMETER_TO(NQ_MAX_N)
#define NQ_SEED_PARAMETER                                                                          \
  { .name = "seed", .is_integer = true, .min = INT64_MIN, .max = INT64_MAX }
#define NQ_PUZZLE_PARAMETER                                                                        \
  { .name = "puzzle", .max = NQ_MAX_BOARD_BYTES, .default_text = "" }

// What the query gave for a parameter. One that was left out is zero, or a real's default.
typedef struct nq_argument {
  int64_t integer;
  double real;
  sqlite3_value *value; // of any other parameter: a copy, which lasts until the next scan
} nq_argument;

// The first member of every table's cursor.
typedef struct nq_table_cursor {
  sqlite3_vtab_cursor base;
  bool has_row;                              // set by the table; false ends the scan
  bool has_scanned;                          // since it was opened
  bool has_size_alone;                       // the last scan was given n and nothing else
  nq_argument arguments[NQ_MOST_PARAMETERS]; // in the order of the parameters
} nq_table_cursor;

// What xFilter is told.
typedef struct nq_scan {
  int flags;                                    // the plan's idxNum
  const char *plan;                             // and its text
  sqlite3_value *arguments[NQ_MOST_PARAMETERS]; // NULL for one that was left out
  sqlite3_value **values; // of the constraints that the table took with nq_plan_take, in that order
  int value_count;
  bool has_new_arguments; // false if the cursor's last scan had the same, as often in a join
} nq_scan;

// Bit k of idxNum says that argument k is given, and the next bits how often each is repeated.
// A table may use those from here up.
enum { NQ_FIRST_TABLE_FLAG = 1 << 16 };

// SQLite misreads an IN list that is taken whole as a later value. Any further constraints are
// left to it.
enum { NQ_MOST_PLANNED_VALUES = 32, NQ_CODE_LENGTH = 2 };

// What xBestIndex does after it has taken the arguments. A table may ask for more values, add to
// the text, and set its flags and estimates.
typedef struct nq_plan {
  sqlite3_vtab *table;
  sqlite3_index_info *info;
  sqlite3_str *text; // shown by EXPLAIN QUERY PLAN, and handed to xFilter
  int value_count;
  int n; // the first argument, if it is a size that SQLite lets us see, else a guess

  // For tables/planner.c.
  const char *id_name;   // of the column that numbers the rows
  double solution_share; // about how many of them the constraints taken so far leave
  bool has_one_solution;
  char codes[NQ_MOST_PLANNED_VALUES * NQ_CODE_LENGTH + 1]; // they end the text
} nq_plan;

typedef struct nq_table_kind {
  const char *name;
  int first_argument_column; // the other arguments' columns follow it
  nq_parameter parameters[NQ_MOST_PARAMETERS];
  size_t cursor_size; // in a new cursor, all that follows the nq_table_cursor is zero
  void (*release)(nq_table_cursor *cursor); // frees what the table put in a cursor; may be NULL
  sqlite3_module module;

  // For NQ_SHARED_CALLBACKS.
  const char *schema;
  void (*plan)(nq_plan *plan);
  // Goes to the first row, if there is one. It is not called if the arguments rule out every row,
  // because one is NULL or two contradict. A join calls it again for each outer row.
  nq_status (*start)(nq_table_cursor *cursor, nq_call *call, const nq_scan *scan);
} nq_table_kind;

typedef struct nq_table {
  sqlite3_vtab base;
  const nq_table_kind *kind;
  nq_connection *connection;
  // What a closed cursor left for the next. Some versions of SQLite open a new cursor for every row
  // of a correlated subquery.
  void *handed_on;              // a block of the table's own, or NULL
  nq_table_cursor *idle_cursor; // the cursor itself, with its arguments, if those are small
} nq_table;

static inline const nq_table *nq_table_of(const nq_table_cursor *cursor) {
  return (const nq_table *)cursor->base.pVtab;
}

extern const nq_table_kind nq_queens_table, nq_boards_table, nq_steps_table;
extern const nq_table_kind nq_squares_table, nq_classes_table, nq_read_table;
extern const nq_table_kind nq_sample_table, nq_estimate_table, nq_best_table;

int nq_register_table(nq_connection *connection, const nq_table_kind *kind);

// tables/nqueens.c spells out every callback. The other tables share these, which do the same, and
// add only xNext and xColumn.
#define NQ_SHARED_CALLBACKS                                                                        \
  .xConnect = nq_table_connect, .xBestIndex = nq_table_best_index,                                 \
  .xDisconnect = nq_table_disconnect, .xOpen = nq_table_open, .xClose = nq_table_close,            \
  .xFilter = nq_table_filter, .xEof = nq_table_eof

int nq_table_connect(sqlite3 *db, void *registration, int argc, const char *const *argv,
                     sqlite3_vtab **table, char **error);
int nq_table_best_index(sqlite3_vtab *table, sqlite3_index_info *info);
int nq_table_disconnect(sqlite3_vtab *table);
int nq_table_open(sqlite3_vtab *table, sqlite3_vtab_cursor **cursor);
int nq_table_close(sqlite3_vtab_cursor *cursor);
int nq_table_filter(sqlite3_vtab_cursor *cursor, int flags, const char *plan, int argc,
                    sqlite3_value **argv);
int nq_table_eof(sqlite3_vtab_cursor *cursor);

// The end of xConnect: makes the sqlite3_vtab.
int nq_table_new(const void *registration, sqlite3_vtab **table);

// ---- arguments.c

// The index of a constraint that gives this argument a value, a usable one if there is any.
enum { NQ_NOT_GIVEN = -1 };
int nq_find_argument(sqlite3_vtab *table, sqlite3_index_info *info, int argument);

void nq_plan_begin(nq_plan *plan, sqlite3_vtab *table, sqlite3_index_info *info);
// Asks for a constraint's value, and vouches for it. There is no leaving the test to SQLite: up to
// version 3.37 it skips that under a row-value IN.
void nq_plan_take(nq_plan *plan, int constraint);
int nq_plan_end(nq_plan *plan);

// No column of ours that takes a constraint is ever NULL, so IS means the same as =.
static inline bool nq_is_equality(int op) {
  return op == SQLITE_INDEX_CONSTRAINT_EQ || op == SQLITE_INDEX_CONSTRAINT_IS;
}

// Whether the constraint compares texts byte by byte. Any other collation is SQLite's business.
static inline bool nq_is_binary(sqlite3_index_info *info, int constraint) {
  return sqlite3_stricmp(sqlite3_vtab_collation(info, constraint), "BINARY") == 0;
}

// Checks a scan's arguments and keeps them in the cursor. *allow_rows is cleared if one is NULL or
// two contradict.
nq_status nq_keep_arguments(nq_table_cursor *cursor, nq_host *host, nq_scan *scan,
                            bool *allow_rows);

// xColumn for the column of an argument.
void nq_result_argument(const nq_table_cursor *cursor, sqlite3_context *result, int column);

// ---- Calls into the core

// nq_call_begin and nq_call_end for a cursor's table.
void nq_table_call_begin(nq_call *call, sqlite3_vtab_cursor *cursor);
int nq_table_call_end(nq_call *call, sqlite3_vtab_cursor *cursor, nq_status status);

#endif
