// LIMIT needs no help, as the cursors are lazy. OFFSET is left alone: several versions of SQLite
// offer it where skipping rows here would be wrong.
#include "sqlite/tables/planner.h"

#include <string.h>

// The costs are in rows returned. They only have to rank the ways to run one query.
enum {
  SOLUTION_COST = 3, // finding a solution
  SEEK_COST = 10,    // starting a scan
};

enum {
  COMPARISONS = 1 << NQ_EQ | 1 << NQ_LT | 1 << NQ_LE | 1 << NQ_GT | 1 << NQ_GE,
  SET_TESTS = COMPARISONS | 1 << NQ_IN,
};

static const struct planned_field {
  const char *name;    // the plan has that of the id
  unsigned tests;      // one bit for each that the cursor can serve
  bool picks_solution; // an equality leaves one at most
  bool is_text;
} planned_fields[] = {
    [NQ_ID_FIELD] = {NULL, COMPARISONS, .picks_solution = true},
    [NQ_ROW_INDEX_FIELD] = {"row_index", .tests = SET_TESTS},
    [NQ_COL_INDEX_FIELD] = {"col_index", .tests = SET_TESTS},
    [NQ_CLASS_SIZE_FIELD] = {"class_size", .tests = SET_TESTS | 1 << NQ_NE | 1 << NQ_IS_NOT},
    [NQ_SCORE_FIELD] = {"score", .tests = COMPARISONS},
    [NQ_COLUMN_LIST_FIELD] = {"cols", 1 << NQ_EQ, .picks_solution = true, .is_text = true},
    [NQ_BOARD_FIELD] = {"board", 1 << NQ_EQ, .picks_solution = true, .is_text = true},
};

static const char *const test_names[] = {
    [NQ_EQ] = "=", [NQ_IN] = "=IN", [NQ_NE] = "<>", [NQ_IS_NOT] = " IS NOT",
    [NQ_LT] = "<", [NQ_LE] = "<=",  [NQ_GT] = ">",  [NQ_GE] = ">=",
};

// False for an operator that no field serves, such as LIKE or LIMIT.
static bool test_of(int op, nq_test *test) {
  switch (op) {
  case SQLITE_INDEX_CONSTRAINT_NE: *test = NQ_NE; return true;
  case SQLITE_INDEX_CONSTRAINT_ISNOT: *test = NQ_IS_NOT; return true;
  case SQLITE_INDEX_CONSTRAINT_LT: *test = NQ_LT; return true;
  case SQLITE_INDEX_CONSTRAINT_LE: *test = NQ_LE; return true;
  case SQLITE_INDEX_CONSTRAINT_GT: *test = NQ_GT; return true;
  case SQLITE_INDEX_CONSTRAINT_GE: *test = NQ_GE; return true;
  default: *test = NQ_EQ; return nq_is_equality(op);
  }
}

static bool take_whole_list(sqlite3_index_info *info, int constraint) {
#if SQLITE_VERSION_NUMBER >= 3038000
  if (sqlite3_libversion_number() >= 3038000) return sqlite3_vtab_in(info, constraint, 1);
#endif
  return (void)info, (void)constraint, false;
}

// The counts grow like n! / 2.54^n. From n = 9 to 27, twice that is within a factor of two.
double nq_expected_solutions(int n) {
  double solutions = 2;
  for (int k = 1; k <= n; k++) solutions *= k / 2.54;
  return solutions < 1 ? 1 : solutions < 1e15 ? solutions : 1e15;
}

// Returns the share of the field's values that the test is likely to leave.
static double note_test(nq_plan *plan, nq_field field, nq_test test) {
  const char *name = field == NQ_ID_FIELD ? plan->id_name : planned_fields[field].name;
  sqlite3_str_appendf(plan->text, " %s%s", name, test_names[test]);
  nq_write_code(strchr(plan->codes, '\0'), field, test);
  if (field == NQ_ROW_INDEX_FIELD || field == NQ_COL_INDEX_FIELD)
    return test == NQ_EQ ? 1.0 / plan->n : 0.5;
  plan->has_one_solution |= planned_fields[field].picks_solution && test == NQ_EQ;
  plan->solution_share /= 4;
  return 0.25;
}

double nq_plan_field(nq_plan *plan, int column, nq_field field) {
  const struct planned_field *planned = &planned_fields[field];
  double share = 1;
  for (int i = 0; i < plan->info->nConstraint && plan->value_count < NQ_MOST_PLANNED_VALUES; i++) {
    const struct sqlite3_index_constraint *constraint = &plan->info->aConstraint[i];
    nq_test test;
    if (!constraint->usable || constraint->iColumn != column) continue;
    if (!test_of(constraint->op, &test) || !(planned->tests >> test & 1)) continue;
    if (planned->is_text && (plan->has_one_solution || !nq_is_binary(plan->info, i))) continue;
    if (planned->tests >> NQ_IN & 1 && take_whole_list(plan->info, i)) test = NQ_IN;
    nq_plan_take(plan, i);
    share *= note_test(plan, field, test);
  }
  return share;
}

// Terms of the ORDER BY that come after the table's key cannot matter.
void nq_plan_order(nq_plan *plan, int id_column, int row_column) {
  sqlite3_index_info *info = plan->info;
  const struct sqlite3_index_orderby *term = info->aOrderBy, *by_id = NULL, *by_row = NULL;
  int left = info->nOrderBy;
  if (left && term->iColumn == id_column) by_id = term++, left--;
  if (left && term->iColumn == row_column) by_row = term;
  if (!by_id && !(by_row && plan->has_one_solution)) return;
  if (left && !by_row && row_column != NQ_NO_COLUMN) return;

  info->orderByConsumed = 1;
  if (by_id && by_id->desc) info->idxNum |= NQ_IDS_DESCEND;
  if (by_row && by_row->desc) info->idxNum |= NQ_ROWS_DESCEND;
  sqlite3_str *text = plan->text;
  sqlite3_str_appendall(text, " ORDER BY");
  if (by_id)
    sqlite3_str_appendf(text, " %s%s%s", plan->id_name, by_id->desc ? " DESC" : "",
                        by_row ? "," : "");
  if (by_row) sqlite3_str_appendf(text, " row_index%s", by_row->desc ? " DESC" : "");
}

void nq_plan_cost(nq_plan *plan, double solutions, double rows_per_solution) {
  solutions = plan->has_one_solution ? 1 : solutions * plan->solution_share;
  double rows = solutions * rows_per_solution;
  plan->info->estimatedRows = rows < 1 ? 1 : (sqlite3_int64)rows;
  plan->info->estimatedCost = SEEK_COST + solutions * SOLUTION_COST + rows;
}

void nq_plan_queens(nq_plan *plan, int id_column, int row_column, int col_column) {
  nq_plan_field(plan, id_column, NQ_ID_FIELD);
  double rows = plan->n * nq_plan_field(plan, row_column, NQ_ROW_INDEX_FIELD);
  rows *= nq_plan_field(plan, col_column, NQ_COL_INDEX_FIELD);
  nq_plan_order(plan, id_column, row_column);
  nq_plan_cost(plan, nq_expected_solutions(plan->n), rows);
}
