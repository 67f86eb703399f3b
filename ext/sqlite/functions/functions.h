// The scalar functions, by subject.
#ifndef NQ_FUNCTIONS_H
#define NQ_FUNCTIONS_H

#include "sqlite/connection.h"
#include "sqlite/function.h"

extern const nq_function nq_board_functions[];
extern const nq_function nq_config_functions[];
extern const nq_function nq_count_functions[];
extern const nq_function nq_format_functions[];
extern const nq_function nq_id_functions[];
extern const nq_function nq_solve_functions[];

// Takes over the settings of an earlier load on the same database connection. Returns SQLite's
// code.
int nq_inherit_settings(nq_connection *connection, bool *is_same_release);

#endif
