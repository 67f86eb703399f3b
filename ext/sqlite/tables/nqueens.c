// The table-valued function nqueens, with one row for each queen of each solution.
//
//   sqlite> SELECT * FROM nqueens(4) LIMIT 5;
//   1|0|.Q..
//   1|1|...Q
//   1|2|Q...
//   1|3|..Q.
//   2|0|..Q.
//
// To SQLite it is a virtual table, and the call is short for FROM nqueens WHERE arg_n = 4. No row
// is stored. SQLite pulls them one at a time, through the callbacks below, in this order:
//
//   once for a connection     xConnect      declares the columns
//   as a query is prepared    xBestIndex    asks for the value of arg_n
//   as it runs                xOpen         makes a cursor
//                             xFilter       gets that value, and goes to the first row
//   for each row              xEof          says whether there is one
//                             xColumn       makes each value that the query reads
//                             xNext         goes to the next
//   at the end                xClose, xDisconnect
//
// The cursor's `walk` drives the backtracker of core/list/stack.c, which stops at a solution. It
// goes on only when the solution's last row has been read, by these calls:
//
//   queens_next -> nq_walk_search_on -> core/list/search.c -> nq_next_solution -> nq_place_queen
#include "sqlite/tables/cursor.h"
#include "sqlite/tables/planner.h"

enum {
  QUEENS_SOLUTION_ID,
  QUEENS_ROW_INDEX,
  QUEENS_ROW_STRING,
  QUEENS_ARG_N,
  QUEENS_ARG_PUZZLE,
  QUEENS_COL_INDEX
}; // the columns

// The arguments of a call fill the hidden columns in order. The key holds them too, because SQLite
// tells rows apart by their key alone when it runs an OR or an outer join.
static int queens_connect(sqlite3 *db, void *pAux, int argc, const char *const *argv,
                          sqlite3_vtab **ppVTab, char **pzErr) {
  (void)argc, (void)argv, (void)pzErr; // they serve CREATE VIRTUAL TABLE
  int code = sqlite3_declare_vtab(
      db, "CREATE TABLE x(solution_id INTEGER, row_index INTEGER, row_string TEXT,"
          " arg_n INTEGER HIDDEN, arg_puzzle HIDDEN, col_index INTEGER HIDDEN,"
          " PRIMARY KEY(arg_n, arg_puzzle, solution_id, row_index)) WITHOUT ROWID");
  if (code != SQLITE_OK) return code;
  sqlite3_vtab_config(db, SQLITE_VTAB_INNOCUOUS); // it has no side effects, so views may use it
  return nq_table_new(pAux, ppVTab); // allocates a struct that begins with sqlite3_vtab
}

// SQLite calls this for each way in which it could run the query, and keeps the cheapest. It shows
// the constraints, such as "arg_n = something", but has no values yet. The table asks for a value
// by giving its constraint an argvIndex, and tells xFilter which it asked for in idxNum:
//
//   call                 argvIndex of arg_n    of arg_puzzle    idxNum    xFilter's argv
//   nqueens(8)           1                                      1         8
//   nqueens(8, 'b4')     1                     2                1 | 2     8, 'b4'
static int queens_best_index(sqlite3_vtab *pVTab, sqlite3_index_info *info) {
  int value_count = 0;
  for (int argument = NQ_SIZE_ARGUMENT; argument <= NQ_PUZZLE_ARGUMENT; argument++) {
    int i = nq_find_argument(pVTab, info, argument); // an = on its column, in info->aConstraint
    if (i == NQ_NOT_GIVEN) continue;
    // The value comes from a table that this order of the join reads later, so it needs another.
    if (!info->aConstraint[i].usable) return SQLITE_CONSTRAINT;
    info->aConstraintUsage[i].argvIndex = ++value_count; // from 1
    info->aConstraintUsage[i].omit = 1; // every row will meet it, so SQLite need not test
    info->idxNum |= 1 << argument;
  }

  // SQLite would do all the rest by itself. But the search can serve solution_id > 5000, or an
  // ORDER BY, far sooner. The plan asks for those values too, and describes them in idxStr.
  nq_plan plan;
  nq_plan_begin(&plan, pVTab, info);
  nq_plan_queens(&plan, QUEENS_SOLUTION_ID, QUEENS_ROW_INDEX, QUEENS_COL_INDEX);
  return nq_plan_end(&plan);
}

// Allocates an nq_cursor, which begins with sqlite3_vtab_cursor, so each callback can cast it back.
static int queens_open(sqlite3_vtab *pVTab, sqlite3_vtab_cursor **ppCursor) {
  return nq_table_open(pVTab, ppCursor);
}

static nq_status start_walk(nq_cursor *cursor, nq_call *call, nq_scan *scan) {
  // Checks each argument against `parameters`, below, and keeps it. So n is now the integer in
  // cursor->table.arguments[NQ_SIZE_ARGUMENT]. A missing n is an error, and a NULL gives no rows.
  bool allow_rows;
  NQ_TRY(nq_keep_arguments(&cursor->table, &call->host, scan, &allow_rows));
  if (!allow_rows) return NQ_OK;
  // Makes the board of n rows, and lends the cursor its backtrackers as `pooled`. The selection
  // says which ids and rows the plan's other constraints leave.
  nq_selection selection;
  NQ_TRY(nq_cursor_prepare(cursor, call, scan, &selection));
  if (nq_selects_nothing(&selection)) return NQ_OK;
  // Runs to the first solution, and sets walk.n and walk.rows_to_come.
  return nq_walk_start(&cursor->walk, &call->host, &cursor->pooled->searches, &selection.wanted);
}

// Starts a scan. argv[k] is the value of the constraint that got argvIndex k + 1. In a join, SQLite
// calls this again on the same cursor for each outer row.
static int queens_filter(sqlite3_vtab_cursor *pCursor, int idxNum, const char *idxStr, int argc,
                         sqlite3_value **argv) {
  nq_cursor *cursor = (nq_cursor *)pCursor;
  int used = 0;
  sqlite3_value *n = idxNum & 1 << NQ_SIZE_ARGUMENT ? argv[used++] : NULL;
  sqlite3_value *puzzle = idxNum & 1 << NQ_PUZZLE_ARGUMENT ? argv[used++] : NULL;
  nq_scan scan = {idxNum, idxStr, .arguments = {n, puzzle}, .values = argv + used,
                  .value_count = argc - used};

  cursor->walk.rows_to_come = 0;
  nq_call call; // lends the search SQLite's memory and interrupts, and words its errors
  nq_table_call_begin(&call, pCursor);
  return nq_table_call_end(&call, pCursor, start_walk(cursor, &call, &scan));
}

static int queens_eof(sqlite3_vtab_cursor *pCursor) {
  return ((nq_cursor *)pCursor)->walk.rows_to_come == 0;
}

// Makes the row, one value at a time. The walk may so far know only that its solution exists, which
// is all that count(*) needs.
static int queens_column(sqlite3_vtab_cursor *pCursor, sqlite3_context *result, int column) {
  nq_cursor *cursor = (nq_cursor *)pCursor;
  const nq_walk *walk = &cursor->walk;
  int code = SQLITE_OK, row = nq_walk_row(walk);
  switch (column) {
  case QUEENS_SOLUTION_ID:
    code = nq_cursor_need_id(cursor);
    if (code == SQLITE_OK) sqlite3_result_int64(result, walk->id);
    break;
  case QUEENS_ROW_INDEX: sqlite3_result_int(result, row); break;
  case QUEENS_ROW_STRING:
    code = nq_cursor_need_solution(cursor);
    if (code == SQLITE_OK)
      sqlite3_result_text(result, nq_row_string(walk->n, nq_solution_col(walk->solution, row)), -1,
                          SQLITE_STATIC);
    break;
  case QUEENS_COL_INDEX:
    code = nq_cursor_need_solution(cursor);
    if (code == SQLITE_OK) sqlite3_result_int(result, nq_solution_col(walk->solution, row));
    break;
  default: nq_result_argument(&cursor->table, result, column);
  }
  return code;
}

// After a solution's last row, and if the next is not known yet, the backtracker resumes.
static int queens_next(sqlite3_vtab_cursor *pCursor) {
  nq_cursor *cursor = (nq_cursor *)pCursor;
  if (nq_walk_next_row(&cursor->walk) || nq_walk_next_solution(&cursor->walk)) return SQLITE_OK;
  return nq_cursor_run(cursor, nq_walk_search_on);
}

// This comes also after an error, or when a LIMIT ends the scan early.
static int queens_close(sqlite3_vtab_cursor *pCursor) { return nq_table_close(pCursor); }

static int queens_disconnect(sqlite3_vtab *pVTab) { return nq_table_disconnect(pVTab); }

// ext/nqueens.c hands the module to sqlite3_create_module_v2. Without xCreate the table is
// "eponymous only": it exists under the module's name, and needs no CREATE VIRTUAL TABLE.
const nq_table_kind nq_queens_table = {
    .name = "nqueens",
    .first_argument_column = QUEENS_ARG_N,
    .parameters = {NQ_N_PARAMETER, NQ_PUZZLE_PARAMETER}, // an integer from 1 to 64, and a text
    .cursor_size = sizeof(nq_cursor),
    .release = nq_cursor_release,
    .module = {.xConnect = queens_connect,
               .xBestIndex = queens_best_index,
               .xOpen = queens_open,
               .xFilter = queens_filter,
               .xEof = queens_eof,
               .xColumn = queens_column,
               .xNext = queens_next,
               .xClose = queens_close,
               .xDisconnect = queens_disconnect},
};
