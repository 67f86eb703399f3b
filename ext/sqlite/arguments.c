// The way of a table's arguments: from the constraints that SQLite offers to xBestIndex, through
// the values that it hands to xFilter, to the cursor.
//
// A query may give an argument several times, as in nqueens(4) WHERE arg_n = 5. All are taken, so
// that xFilter sees a contradiction before it searches. The values come in this order:
//
//   one for each argument that is given | its repeats, by argument | the table's own constraints
#include <string.h>

#include "sqlite/table.h"
#include "sqlite/values.h"

enum { REPEAT_BITS = 3, MOST_REPEATS = (1 << REPEAT_BITS) - 1 };
_Static_assert(1 << (1 + REPEAT_BITS) * NQ_MOST_PARAMETERS <= NQ_FIRST_TABLE_FLAG,
               "idxNum is full");

enum { TYPICAL_N = 10 }; // where SQLite does not let us see n

static int repeat_flag(int argument) { return 1 << (NQ_MOST_PARAMETERS + REPEAT_BITS * argument); }
static int repeats_of(int flags, int argument) {
  return flags / repeat_flag(argument) & MOST_REPEATS;
}

static const nq_parameter *missing_parameter(const nq_table_kind *kind, int flags) {
  for (int i = 0; i < NQ_MOST_PARAMETERS; i++)
    if (kind->parameters[i].meaning && !(flags >> i & 1)) return &kind->parameters[i];
  return NULL;
}

// ---- In xBestIndex

typedef enum offer { NO_OFFER, UNDER_COLLATION, PLAIN_OFFER } offer;

static offer offer_of(sqlite3_vtab *table, sqlite3_index_info *info, int constraint, int argument) {
  const nq_table_kind *kind = ((nq_table *)table)->kind;
  const nq_parameter *parameter = &kind->parameters[argument];
  if (!parameter->name || !nq_is_equality(info->aConstraint[constraint].op) ||
      info->aConstraint[constraint].iColumn != kind->first_argument_column + argument)
    return NO_OFFER;
  bool is_number = parameter->is_integer || parameter->is_real;
  return is_number || nq_is_binary(info, constraint) ? PLAIN_OFFER : UNDER_COLLATION;
}

// Only SQLite can compare under a collation, so such a constraint is the last choice.
int nq_find_argument(sqlite3_vtab *table, sqlite3_index_info *info, int argument) {
  int best = NQ_NOT_GIVEN, best_rank = 0;
  for (int i = 0; i < info->nConstraint; i++) {
    offer kind = offer_of(table, info, i, argument);
    int rank = kind == NO_OFFER ? 0 : 2 * (int)kind + (info->aConstraint[i].usable != 0);
    if (rank > best_rank) best = i, best_rank = rank;
  }
  return best;
}

void nq_plan_take(nq_plan *plan, int constraint) {
  plan->info->aConstraintUsage[constraint].argvIndex = ++plan->value_count;
  plan->info->aConstraintUsage[constraint].omit = 1;
}

// The constraint's value, if it is a literal size and this version of SQLite tells. Else a guess.
static int literal_size(sqlite3_index_info *info, int constraint) {
  sqlite3_value *value = NULL;
#if SQLITE_VERSION_NUMBER >= 3038000
  if (sqlite3_libversion_number() >= 3038000) sqlite3_vtab_rhs_value(info, constraint, &value);
#endif
  (void)info, (void)constraint;
  int64_t n = value ? sqlite3_value_int64(value) : 0;
  return n >= 1 && n <= NQ_MAX_N ? (int)n : TYPICAL_N;
}

static void take_repeats(nq_plan *plan, int argument) {
  sqlite3_index_info *info = plan->info;
  for (int i = 0; i < info->nConstraint && repeats_of(info->idxNum, argument) < MOST_REPEATS; i++)
    if (info->aConstraint[i].usable && !info->aConstraintUsage[i].argvIndex &&
        offer_of(plan->table, info, i, argument) == PLAIN_OFFER) {
      nq_plan_take(plan, i);
      info->idxNum += repeat_flag(argument);
    }
}

void nq_plan_begin(nq_plan *plan, sqlite3_vtab *table, sqlite3_index_info *info) {
  const nq_table *self = (nq_table *)table;
  const nq_parameter *parameters = self->kind->parameters;
  *plan = (nq_plan){.table = table,
                    .info = info,
                    .text = sqlite3_str_new(self->connection->db),
                    .value_count = nq_size((uint64_t)info->idxNum),
                    .n = TYPICAL_N,
                    .id_name = "solution_id",
                    .solution_share = 1};
  if (info->idxNum & 1 && parameters[0].is_integer)
    plan->n = literal_size(info, nq_find_argument(table, info, 0));
  sqlite3_str_appendf(plan->text, "(%s%s", info->idxNum & 1 ? "" : "no ", parameters[0].name);
  for (int i = 0; i < NQ_MOST_PARAMETERS; i++) {
    if (!(info->idxNum >> i & 1)) continue;
    if (i > 0) sqlite3_str_appendf(plan->text, ", %s", parameters[i].name);
    take_repeats(plan, i);
  }
  sqlite3_str_appendall(plan->text, ")");
}

int nq_plan_end(nq_plan *plan) {
  // A plan without a required argument is a last resort, and no error yet: SQLite also plans
  // each branch of an OR without the terms around it.
  if (missing_parameter(((nq_table *)plan->table)->kind, plan->info->idxNum)) {
    plan->info->estimatedCost = 1e50;
    plan->info->estimatedRows = INT64_MAX;
  }
  if (*plan->codes) sqlite3_str_appendf(plan->text, " #%s", plan->codes);
  int code = sqlite3_str_errcode(plan->text);
  plan->info->idxStr = sqlite3_str_finish(plan->text);
  plan->info->needToFreeIdxStr = 1;
  return code == SQLITE_OK && !plan->info->idxStr ? SQLITE_NOMEM : code;
}

// ---- In xFilter

// Looks at the length alone: reading or copying a zeroblob would expand it.
static nq_status check_length(nq_host *host, const nq_parameter *parameter, sqlite3_value *value) {
  if (sqlite3_value_bytes(value) <= parameter->max) return NQ_OK;
  return NQ_FAIL(host, "%s is too long: it has %d bytes, and the limit is %lld", parameter->name,
                 sqlite3_value_bytes(value), (long long)parameter->max);
}

// Whether some row could equal both values of one parameter. Neither is NULL.
static nq_status values_agree(nq_host *host, const nq_parameter *parameter, sqlite3_value *first,
                              sqlite3_value *other, bool *agree) {
  if (parameter->is_integer) {
    int64_t a = 0, b = 0;
    bool is_integer = nq_value_is_integer(first, &a);
    *agree = nq_value_is_integer(other, &b) == is_integer && (!is_integer || a == b);
  } else if (parameter->is_real) {
    double a = 0, b = 0;
    *agree = nq_value_is_real(first, &a) == nq_value_is_real(other, &b) && a == b;
  } else {
    NQ_TRY(check_length(host, parameter, first));
    NQ_TRY(check_length(host, parameter, other));
    NQ_TRY(nq_compare_texts(first, other, agree));
  }
  return NQ_OK;
}

// Uses up the scan's repeats.
static nq_status check_repeats(nq_host *host, const nq_parameter *parameters, nq_scan *scan,
                               bool *allow_rows) {
  for (int i = 0; i < NQ_MOST_PARAMETERS && *allow_rows; i++) {
    sqlite3_value *first = scan->arguments[i];
    *allow_rows = !first || sqlite3_value_type(first) != SQLITE_NULL;
    for (int left = repeats_of(scan->flags, i); left > 0 && *allow_rows; left--) {
      sqlite3_value *other = *scan->values++;
      scan->value_count--;
      *allow_rows = sqlite3_value_type(other) != SQLITE_NULL;
      if (*allow_rows) NQ_TRY(values_agree(host, &parameters[i], first, other, allow_rows));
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
  // The argument's column shows the copy, and SQLite's JSON functions would see its subtype.
  if (same && (!value || sqlite3_value_subtype(value) == sqlite3_value_subtype(kept->value)))
    return NQ_OK;
  *is_new = true;
  sqlite3_value_free(kept->value);
  kept->value = sqlite3_value_dup(value);
  return value && !kept->value ? NQ_NOMEM : NQ_OK;
}

static bool gives_size_alone(const nq_table_cursor *cursor, const nq_scan *scan) {
  return scan->flags % NQ_FIRST_TABLE_FLAG == 1 &&
         nq_table_of(cursor)->kind->parameters[0].is_integer;
}

static nq_status keep_all_arguments(nq_table_cursor *cursor, nq_host *host, nq_scan *scan,
                                    bool *allow_rows) {
  static const char *const ordinals[NQ_MOST_PARAMETERS] = {"first", "second", "third", "fourth"};
  const nq_table_kind *kind = nq_table_of(cursor)->kind;
  const nq_parameter *missing = missing_parameter(kind, scan->flags);
  if (missing)
    return NQ_FAIL(host,
                   "%s is required: give %s as the %s argument. After RIGHT JOIN or FULL JOIN, "
                   "also put a subquery around the call",
                   missing->name, missing->meaning, ordinals[missing - kind->parameters]);
  NQ_TRY(check_repeats(host, kind->parameters, scan, allow_rows));
  if (!*allow_rows) return NQ_OK;
  cursor->has_size_alone = false; // in case one fails
  for (int i = 0; i < NQ_MOST_PARAMETERS && kind->parameters[i].name; i++)
    NQ_TRY(keep_argument(host, &kind->parameters[i], scan->arguments[i], &cursor->arguments[i],
                         &scan->has_new_arguments));
  cursor->has_size_alone = gives_size_alone(cursor, scan);
  return NQ_OK;
}

nq_status nq_keep_arguments(nq_table_cursor *cursor, nq_host *host, nq_scan *scan,
                            bool *allow_rows) {
  // The commonest scan in a join has nothing new.
  bool repeats_size = cursor->has_size_alone && gives_size_alone(cursor, scan) &&
                      sqlite3_value_type(scan->arguments[0]) == SQLITE_INTEGER &&
                      sqlite3_value_int64(scan->arguments[0]) == cursor->arguments[0].integer;
  *allow_rows = true;
  if (!repeats_size) NQ_TRY(keep_all_arguments(cursor, host, scan, allow_rows));
  scan->has_new_arguments |= !cursor->has_scanned;
  cursor->has_scanned |= *allow_rows;
  return NQ_OK;
}

// ---- In xColumn

void nq_result_argument(const nq_table_cursor *cursor, sqlite3_context *result, int column) {
  const nq_table_kind *kind = nq_table_of(cursor)->kind;
  int index = column - kind->first_argument_column;
  assert(index >= 0 && index < NQ_MOST_PARAMETERS && kind->parameters[index].name);
  if (kind->parameters[index].is_integer)
    sqlite3_result_int64(result, cursor->arguments[index].integer);
  else if (kind->parameters[index].is_real)
    sqlite3_result_double(result, cursor->arguments[index].real);
  else if (cursor->arguments[index].value)
    sqlite3_result_value(result, cursor->arguments[index].value);
  else
    sqlite3_result_text(result, kind->parameters[index].default_text, -1, SQLITE_STATIC);
}
