// Queries that between them reach every table, function and engine, with their right answers.
// The fault tests break each of them in every way that they can.
#ifndef QUERIES_H
#define QUERIES_H

typedef struct known_query {
  const char *sql, *rows;
} known_query;

// Ends with a NULL query.
extern const known_query known_queries[];

#endif
