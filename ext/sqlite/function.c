#include "sqlite/function.h"

typedef struct bound_function {
  const nq_function *function;
  nq_connection *connection;
} bound_function;

static void run_function(sqlite3_context *context, int argc, sqlite3_value **argv) {
  for (int i = 0; i < argc; i++)
    if (sqlite3_value_type(argv[i]) == SQLITE_NULL) return;

  const bound_function *bound = sqlite3_user_data(context);
  nq_call call;
  nq_call_begin(&call, bound->connection);
  nq_status status = bound->function->run(&call, context, argc, argv);
  char *message = NULL;
  int code = nq_call_end(&call, status, bound->function->name, &message);
  if (code == SQLITE_ERROR) sqlite3_result_error(context, message, -1);
  if (code == SQLITE_NOMEM) sqlite3_result_error_nomem(context);
  if (code == SQLITE_INTERRUPT) sqlite3_result_error_code(context, code);
  sqlite3_free(message);
}

static void unbind_function(void *bound) {
  nq_connection_release(((bound_function *)bound)->connection);
  sqlite3_free(bound);
}

int nq_register_functions(nq_connection *connection, const nq_function *functions) {
  for (const nq_function *function = functions; function->name; function++) {
    bound_function *bound = sqlite3_malloc(sizeof *bound);
    if (!bound) return SQLITE_NOMEM;
    *bound = (bound_function){function, nq_connection_retain(connection)};
    int code = sqlite3_create_function_v2(connection->db, function->name, function->argc,
                                          SQLITE_UTF8 | function->flags, bound, run_function, NULL,
                                          NULL, unbind_function);
    if (code != SQLITE_OK) return code;
  }
  return SQLITE_OK;
}
