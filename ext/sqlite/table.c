#include "sqlite/table.h"

#include <string.h>

#include "sqlite/values.h"

// A query may give an argument several times, as in nqueens(4) WHERE arg_n = 5. The low bits of
// idxNum say how many values each parameter has.
enum { COUNT_BITS = 4, MOST_VALUES = (1 << COUNT_BITS) - 1, ALL_COUNTS = NQ_FIRST_TABLE_FLAG - 1 };
_Static_assert(1 << COUNT_BITS * NQ_MOST_PARAMETERS <= NQ_FIRST_TABLE_FLAG, "idxNum is full");

enum { SMALL_BYTES = 1000 }; // a larger cursor or argument costs more to fill than to allocate

static int values_of(int flags, int parameter) {
  return flags >> COUNT_BITS * parameter & MOST_VALUES;
}

static int parameter_count(const nq_table_kind *kind) {
  int count = 1;
  while (count < NQ_MOST_PARAMETERS && kind->parameters[count].name) count++;
  return count;
}

// The first required parameter that has no value, or NULL.
static const nq_parameter *missing_parameter(const nq_table_kind *kind, int flags) {
  for (int i = 0; i < NQ_MOST_PARAMETERS; i++)
    if (kind->parameters[i].meaning && !values_of(flags, i)) return &kind->parameters[i];
  return NULL;
}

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

void nq_plan_take(nq_plan *plan, int constraint) {
  plan->info->aConstraintUsage[constraint].argvIndex = ++plan->value_count;
  plan->info->aConstraintUsage[constraint].omit = 1;
}

// The constraint's value, if it is a literal size and this version of SQLite tells. Else 0.
static int literal_size(sqlite3_index_info *info, int constraint) {
  sqlite3_value *value = NULL;
#if SQLITE_VERSION_NUMBER >= 3038000
  if (sqlite3_libversion_number() >= 3038000) sqlite3_vtab_rhs_value(info, constraint, &value);
#endif
  (void)info, (void)constraint;
  int64_t n = value ? sqlite3_value_int64(value) : 0;
  return n >= 1 && n <= NQ_MAX_N ? (int)n : 0;
}

typedef struct planned_argument {
  int offered, taken, last;
} planned_argument;

// Takes up to `most` equalities on the column. With them all, xFilter sees a contradiction before
// it searches. Only SQLite can compare under a collation, so those may be left to it.
static planned_argument take_argument(nq_plan *plan, int column, int most, bool binary_only) {
  planned_argument argument = {0};
  for (int i = 0; i < plan->info->nConstraint && argument.taken < most; i++) {
    const struct sqlite3_index_constraint *constraint = &plan->info->aConstraint[i];
    if (!nq_is_equality(constraint->op) || constraint->iColumn != column) continue;
    if (binary_only && !nq_is_binary(plan->info, i)) continue;
    argument.offered++;
    if (!constraint->usable) continue;
    nq_plan_take(plan, i);
    argument.taken++;
    argument.last = i;
  }
  return argument;
}

int nq_plan_begin(nq_plan *plan, sqlite3_vtab *table, sqlite3_index_info *info) {
  const nq_table *self = (nq_table *)table;
  const nq_table_kind *kind = self->kind;
  *plan = (nq_plan){.info = info, .kind = kind};
  info->idxNum = 0;
  for (int i = 0; i < parameter_count(kind); i++) {
    int column = kind->first_argument_column + i;
    bool is_integer = kind->parameters[i].is_integer;
    bool is_number = is_integer || kind->parameters[i].is_real;
    planned_argument argument = take_argument(plan, column, MOST_VALUES, !is_number);
    if (!argument.offered) argument = take_argument(plan, column, 1, false);
    // The argument comes from a table that this join order reads later.
    if (argument.offered && !argument.taken) return SQLITE_CONSTRAINT;
    info->idxNum |= argument.taken << COUNT_BITS * i;
    if (i == 0 && is_integer && argument.taken) plan->n = literal_size(info, argument.last);
  }

  plan->text = sqlite3_str_new(self->connection->db);
  sqlite3_str_appendf(plan->text, "(%s%s", values_of(info->idxNum, 0) ? "" : "no ",
                      kind->parameters[0].name);
  for (int i = 1; i < parameter_count(kind); i++)
    if (values_of(info->idxNum, i))
      sqlite3_str_appendf(plan->text, ", %s", kind->parameters[i].name);
  sqlite3_str_appendall(plan->text, ")");
  return SQLITE_OK;
}

int nq_plan_end(nq_plan *plan) {
  // A plan without a required argument is a last resort, and no error yet: SQLite also plans
  // each branch of an OR without the terms around it.
  if (missing_parameter(plan->kind, plan->info->idxNum)) {
    plan->info->estimatedCost = 1e50;
    plan->info->estimatedRows = INT64_MAX;
  }
  int code = sqlite3_str_errcode(plan->text);
  plan->info->idxStr = sqlite3_str_finish(plan->text);
  plan->info->needToFreeIdxStr = 1;
  return code == SQLITE_OK && !plan->info->idxStr ? SQLITE_NOMEM : code;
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

// Looks at the length alone: reading or copying a zeroblob would expand it.
static nq_status check_length(nq_host *host, const nq_parameter *parameter, sqlite3_value *value) {
  if (sqlite3_value_bytes(value) <= parameter->max) return NQ_OK;
  return NQ_FAIL(host, "%s is too long: it has %d bytes, and the limit is %lld", parameter->name,
                 sqlite3_value_bytes(value), (long long)parameter->max);
}

// Whether some row could equal all the values given for one parameter.
static nq_status values_agree(nq_host *host, const nq_parameter *parameter, sqlite3_value **values,
                              int count, bool *agree) {
  *agree = true;
  for (int i = 0; i < count && *agree; i++) {
    if (sqlite3_value_type(values[i]) == SQLITE_NULL) {
      *agree = false;
    } else if (i > 0 && parameter->is_integer) {
      int64_t first = 0, other = 0;
      bool is_integer = nq_value_is_integer(values[0], &first);
      *agree =
          nq_value_is_integer(values[i], &other) == is_integer && (!is_integer || other == first);
    } else if (i > 0 && parameter->is_real) {
      double first = 0, other = 0;
      bool is_real = nq_value_is_real(values[0], &first);
      *agree = nq_value_is_real(values[i], &other) == is_real && other == first;
    } else if (i > 0) {
      NQ_TRY(check_length(host, parameter, values[0]));
      NQ_TRY(check_length(host, parameter, values[i]));
      NQ_TRY(nq_compare_texts(values[0], values[i], agree));
    }
  }
  return NQ_OK;
}

// `value` is NULL if the argument was left out. Sets *is_new if it differs from the one kept.
static nq_status keep_argument(nq_host *host, const nq_parameter *parameter, sqlite3_value *value,
                               nq_argument *kept, bool *is_new) {
  if (parameter->is_integer) {
    int64_t integer = 0;
    if (value)
      NQ_TRY(nq_integer_argument(host, value, parameter->name, parameter->min, parameter->max,
                                 &integer));
    *is_new |= integer != kept->integer;
    kept->integer = integer;
    return NQ_OK;
  }
  if (parameter->is_real) {
    double real = parameter->real_default;
    if (value)
      NQ_TRY(nq_real_argument(host, value, parameter->name, parameter->real_min,
                              parameter->real_max, &real));
    *is_new |= real != kept->real;
    kept->real = real;
    return NQ_OK;
  }
  bool same = !value && !kept->value;
  if (value) NQ_TRY(check_length(host, parameter, value));
  if (value && kept->value) NQ_TRY(nq_compare_texts(kept->value, value, &same));
  if (same) return NQ_OK;
  *is_new = true;
  sqlite3_value_free(kept->value);
  kept->value = sqlite3_value_dup(value);
  return value && !kept->value ? NQ_NOMEM : NQ_OK;
}

// The commonest scan in a join: n alone is given, and is what it was.
static bool repeats_size(const nq_table_cursor *cursor, const nq_scan *scan) {
  return cursor->argument_counts == 1 && (scan->flags & ALL_COUNTS) == 1 &&
         !cursor->arguments[0].value && sqlite3_value_type(*scan->values) == SQLITE_INTEGER &&
         sqlite3_value_int64(*scan->values) == cursor->arguments[0].integer;
}

static nq_status start_table(nq_table_cursor *cursor, nq_call *call, nq_scan *scan) {
  scan->has_new_arguments |= !cursor->has_scanned;
  cursor->has_scanned = true;
  return nq_table_of(cursor)->kind->start(cursor, call, scan);
}

static nq_status begin_scan(nq_table_cursor *cursor, nq_call *call, nq_scan *scan) {
  const nq_table_kind *kind = nq_table_of(cursor)->kind;
  const nq_parameter *parameters = kind->parameters;
  if (repeats_size(cursor, scan)) {
    scan->values++;
    scan->value_count--;
    return start_table(cursor, call, scan);
  }
  static const char *const ordinals[NQ_MOST_PARAMETERS] = {"first", "second", "third", "fourth"};
  const nq_parameter *missing = missing_parameter(kind, scan->flags);
  if (missing)
    return NQ_FAIL(&call->host,
                   "%s is required: give %s as the %s argument. After RIGHT JOIN or FULL JOIN, "
                   "also put a subquery around the call",
                   missing->name, missing->meaning, ordinals[missing - parameters]);

  sqlite3_value *given[NQ_MOST_PARAMETERS] = {0};
  int count = parameter_count(kind);
  for (int i = 0; i < count; i++) {
    int values = values_of(scan->flags, i);
    if (values == 0) continue;
    bool agree;
    NQ_TRY(values_agree(&call->host, &parameters[i], scan->values, values, &agree));
    if (!agree) return NQ_OK;
    given[i] = *scan->values;
    scan->values += values;
    scan->value_count -= values;
  }
  cursor->argument_counts = 0; // in case one fails
  for (int i = 0; i < count; i++)
    NQ_TRY(keep_argument(&call->host, &parameters[i], given[i], &cursor->arguments[i],
                         &scan->has_new_arguments));
  cursor->argument_counts = scan->flags & ALL_COUNTS;
  return start_table(cursor, call, scan);
}

int nq_table_filter(sqlite3_vtab_cursor *cursor, int flags, const char *plan, int argc,
                    sqlite3_value **argv) {
  nq_table_cursor *self = (nq_table_cursor *)cursor;
  nq_scan scan = {.flags = flags, .plan = plan, .values = argv, .value_count = argc};
  self->has_row = false;
  nq_call call;
  nq_table_call_begin(&call, cursor);
  return nq_table_call_end(&call, cursor, begin_scan(self, &call, &scan));
}

int nq_table_eof(sqlite3_vtab_cursor *cursor) { return !((nq_table_cursor *)cursor)->has_row; }

void nq_result_argument(const nq_table_cursor *cursor, sqlite3_context *result, int column) {
  const nq_table_kind *kind = nq_table_of(cursor)->kind;
  int index = column - kind->first_argument_column;
  assert(index >= 0 && index < parameter_count(kind));
  if (kind->parameters[index].is_integer)
    sqlite3_result_int64(result, cursor->arguments[index].integer);
  else if (kind->parameters[index].is_real)
    sqlite3_result_double(result, cursor->arguments[index].real);
  else if (cursor->arguments[index].value)
    sqlite3_result_value(result, cursor->arguments[index].value);
  else
    sqlite3_result_text(result, kind->parameters[index].default_text, -1, SQLITE_STATIC);
}

void nq_table_call_begin(nq_call *call, sqlite3_vtab_cursor *cursor) {
  nq_call_begin(call, ((nq_table *)cursor->pVtab)->connection);
}

int nq_table_call_end(nq_call *call, sqlite3_vtab_cursor *cursor, nq_status status) {
  return nq_call_end(call, status, ((nq_table *)cursor->pVtab)->kind->name,
                     &cursor->pVtab->zErrMsg);
}
