// A count on two threads against one. It needs two cores that nothing else is using: on a shared
// host the medians show the neighbours, and the best times show the counter.
#include "support/timing.h"

int main(void) {
  contender one = {"nqueens_count(18)", run_sql, "SELECT nqueens_count(18)",
                   .expected = "666090624"};
  contender two = one;
  two.name = "the same on two threads";
  two.setup = "SELECT nqueens_config('threads', 2)";
  return !compare("Threads", 15, two, one, TIMES_FASTER, 1.8);
}
