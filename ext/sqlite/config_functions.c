//   SELECT nqueens_version();
#include "nqueens.h"
#include "sqlite/functions.h"

static nq_status version_function(nq_call *call, sqlite3_context *result, int argc,
                                  sqlite3_value **argv) {
  (void)call, (void)argc, (void)argv;
  sqlite3_result_text(result, NQUEENS_VERSION, -1, SQLITE_STATIC);
  return NQ_OK;
}

const nq_function nq_config_functions[] = {
    {"nqueens_version", 0, NQ_PER_RELEASE, version_function},
    {0},
};
