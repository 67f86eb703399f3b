// docs/fundamental.svg is still what sql/fundamental_picture.sql draws. To renew it:
//   cd docs && sqlite3 -cmd '.load ../nqueens' <../sql/fundamental_picture.sql
#include <string.h>

#include "support/check.h"
#include "support/database.h"

typedef struct small_file {
  char text[1 << 16];
} small_file;

static void read_small_file(const char *path, small_file *file) {
  FILE *stream = fopen(path, "r");
  CHECK(stream, "cannot open %s", path);
  file->text[fread(file->text, 1, sizeof file->text - 1, stream)] = '\0';
  fclose(stream);
}

// Stands in for the shell's writefile.
static void compare_with_picture(sqlite3_context *result, int argc, sqlite3_value **argv) {
  (void)argc;
  static small_file picture;
  read_small_file("docs/fundamental.svg", &picture);
  CHECK(strcmp(picture.text, (const char *)sqlite3_value_text(argv[1])) == 0, "it is out of date");
  sqlite3_result_int(result, 1);
}

int main(void) {
  static small_file query;
  read_small_file("sql/fundamental_picture.sql", &query);
  sqlite3 *db = open_database();
  sqlite3_create_function(db, "writefile", 2, SQLITE_UTF8, NULL, compare_with_picture, NULL, NULL);
  expect_rows(db, query.text, "12|1");
  close_database(db);
}
