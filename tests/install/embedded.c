// A program with the extension built in. It prints nqueens(6) as the shell would.
#include <stdio.h>

#include "nqueens.h"

static int print_row(void *unused, int count, char **values, char **names) {
  (void)unused, (void)count, (void)names;
  return printf("%s|%s|%s\n", values[0], values[1], values[2]) < 0;
}

int main(void) {
  sqlite3_auto_extension((void (*)(void))sqlite3_nqueens_init);
  sqlite3 *db;
  int code = sqlite3_open(":memory:", &db);
  if (code == SQLITE_OK) code = sqlite3_exec(db, "SELECT * FROM nqueens(6)", print_row, NULL, NULL);
  if (code != SQLITE_OK) fprintf(stderr, "%s\n", sqlite3_errmsg(db));
  sqlite3_close(db);
  return code;
}
