// The constraints and the order that the tables take on. This writes the plan that selection.h
// reads.
#ifndef NQ_PLANNER_H
#define NQ_PLANNER_H

#include "sqlite/tables/selection.h"

// Takes on the constraints on a column that its field can serve. Returns the share of that
// column's values that they are likely to leave.
double nq_plan_field(nq_plan *plan, int column, nq_field field);

// Promises the order that the query asks for, if that is by solution and then by row, each up or
// down. A table with one row for each solution gives NQ_NO_COLUMN for the second.
enum { NQ_NO_COLUMN = -2 };
void nq_plan_order(nq_plan *plan, int id_column, int row_column);

// Sets the estimates, from the number of solutions before any constraint.
void nq_plan_cost(nq_plan *plan, double solutions, double rows_per_solution);
double nq_expected_solutions(int n);

// All of that for a table with a row for each queen.
void nq_plan_queens(nq_plan *plan, int id_column, int row_column, int col_column);

#endif
