// Assertions for the C tests. The first one that fails ends the program.
#ifndef CHECK_H
#define CHECK_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

// CHECK(found == wanted, "n = %d", n);
#define CHECK(condition, ...)                                                                      \
  do {                                                                                             \
    if (condition) break;                                                                          \
    fprintf(stderr, "%s:%d: %s: ", __FILE__, __LINE__, #condition);                                \
    fprintf(stderr, __VA_ARGS__);                                                                  \
    fputc('\n', stderr);                                                                           \
    exit(1);                                                                                       \
  } while (0)

#define LENGTH(array) ((int)(sizeof(array) / sizeof *(array)))

#endif
