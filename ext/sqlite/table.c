#include "sqlite/table.h"

#include "core/board.h"
#include "sqlite/values.h"

// The low bits of idxNum say how many values each argument has.
enum { MOST_VALUES = 255, OPTION_SHIFT = 8 };

static void unregister_table(void *registration) {
  nq_connection_release(((nq_table *)registration)->connection);
  sqlite3_free(registration);
}

int nq_register_table(nq_connection *connection, const nq_table_kind *kind) {
  nq_table *registration = sqlite3_malloc(sizeof *registration);
  if (!registration) return SQLITE_NOMEM;
  *registration = (nq_table){.kind = kind, .connection = nq_connection_retain(connection)};
  return sqlite3_create_module_v2(connection->db, kind->name, &kind->module, registration,
                                  unregister_table);
}

int nq_table_connect(sqlite3 *db, void *registration, int argc, const char *const *argv,
                     sqlite3_vtab **table, char **error) {
  (void)argc, (void)argv, (void)error;
  const nq_table *model = registration;
  int code = sqlite3_declare_vtab(db, model->kind->schema);
  if (code != SQLITE_OK) return code;
  sqlite3_vtab_config(db, SQLITE_VTAB_INNOCUOUS);
  nq_table *self = sqlite3_malloc(sizeof *self);
  if (!self) return SQLITE_NOMEM;
  *self = (nq_table){.kind = model->kind, .connection = nq_connection_retain(model->connection)};
  *table = &self->base;
  return SQLITE_OK;
}

int nq_table_disconnect(sqlite3_vtab *table) {
  unregister_table(table);
  return SQLITE_OK;
}

void nq_plan_take(nq_plan *plan, int constraint) {
  plan->info->aConstraintUsage[constraint].argvIndex = ++plan->value_count;
  plan->info->aConstraintUsage[constraint].omit = 1;
}

static int constant_n(sqlite3_index_info *info, int constraint) {
#if SQLITE_VERSION_NUMBER >= 3038000
  sqlite3_value *value;
  if (sqlite3_libversion_number() >= 3038000 &&
      sqlite3_vtab_rhs_value(info, constraint, &value) == SQLITE_OK) {
    int64_t n = sqlite3_value_int64(value);
    return n >= 1 && n <= NQ_MAX_N ? (int)n : 0;
  }
#endif
  return (void)info, (void)constraint, 0;
}

// Takes every equality on the column, so that xFilter can see a contradiction before it searches.
// Returns how many, or -1 if the argument comes from a table that this plan reads later.
static int take_argument(nq_plan *plan, int column, bool is_n) {
  sqlite3_index_info *info = plan->info;
  int taken = 0, offered = 0;
  // Under another collation, only SQLite can compare texts. It does so if there is a choice.
  for (int is_last_resort = 0; is_last_resort < 2 && !taken; is_last_resort++)
    for (int i = 0; i < info->nConstraint && taken < (is_last_resort ? 1 : MOST_VALUES); i++) {
      const struct sqlite3_index_constraint *constraint = &info->aConstraint[i];
      if ((constraint->op != SQLITE_INDEX_CONSTRAINT_EQ &&
           constraint->op != SQLITE_INDEX_CONSTRAINT_IS) ||
          constraint->iColumn != column)
        continue;
      if (!is_n && !is_last_resort &&
          sqlite3_stricmp(sqlite3_vtab_collation(info, i), "BINARY") != 0)
        continue;
      offered++;
      if (!constraint->usable) continue;
      nq_plan_take(plan, i);
      if (is_n) plan->n = constant_n(info, i);
      taken++;
    }
  return offered && !taken ? -1 : taken;
}

int nq_plan_begin(nq_plan *plan, sqlite3_vtab *table, sqlite3_index_info *info) {
  const nq_table *self = (nq_table *)table;
  *plan = (nq_plan){.info = info};
  int sizes = take_argument(plan, self->kind->n_column, true);
  int options = take_argument(plan, self->kind->n_column + 1, false);
  if (sizes < 0 || options < 0) return SQLITE_CONSTRAINT;
  info->idxNum = sizes | options << OPTION_SHIFT;
  plan->text = sqlite3_str_new(self->connection->db);
  sqlite3_str_appendall(plan->text, sizes ? "(n" : "(no n");
  if (options) sqlite3_str_appendf(plan->text, ", %s", self->kind->option_name);
  sqlite3_str_appendall(plan->text, ")");
  return SQLITE_OK;
}

int nq_plan_end(nq_plan *plan) {
  // Not yet an error: SQLite also plans each branch of an OR without the terms around it.
  if (!(plan->info->idxNum & MOST_VALUES)) plan->info->estimatedCost = 1e50;
  int code = sqlite3_str_errcode(plan->text);
  plan->info->idxStr = sqlite3_str_finish(plan->text);
  plan->info->needToFreeIdxStr = 1;
  return code == SQLITE_OK && !plan->info->idxStr ? SQLITE_NOMEM : code;
}

nq_status nq_read_arguments(nq_host *host, int idx_num, sqlite3_value **argv,
                            nq_arguments *arguments) {
  int sizes = idx_num & MOST_VALUES, options = idx_num >> OPTION_SHIFT & MOST_VALUES;
  *arguments = (nq_arguments){.option = options ? argv[sizes] : NULL, .count = sizes + options};
  if (sizes == 0)
    return NQ_FAIL(host, "n is required: give the size of the board as the first argument");
  for (int i = 0; i < arguments->count; i++)
    if (sqlite3_value_type(argv[i]) == SQLITE_NULL) return NQ_OK;

  int64_t n = 0, other;
  for (int i = 1; i < sizes; i++) {
    bool is_integer = nq_value_is_integer(argv[0], &n);
    if (nq_value_is_integer(argv[i], &other) != is_integer || (is_integer && other != n))
      return NQ_OK;
  }
  for (int i = 1; i < options; i++) {
    bool same;
    NQ_TRY(nq_compare_texts(argv[sizes], argv[sizes + i], &same));
    if (!same) return NQ_OK;
  }
  NQ_TRY(nq_integer_argument(host, argv[0], "n", 1, NQ_MAX_N, &n));
  arguments->n = (int)n;
  return NQ_OK;
}

void nq_table_call_begin(nq_call *call, sqlite3_vtab_cursor *cursor) {
  nq_call_begin(call, ((nq_table *)cursor->pVtab)->connection);
}

int nq_table_call_end(nq_call *call, sqlite3_vtab_cursor *cursor, nq_status status) {
  return nq_call_end(call, status, ((nq_table *)cursor->pVtab)->kind->name,
                     &cursor->pVtab->zErrMsg);
}
