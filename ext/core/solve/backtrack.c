// Every solution has exactly one queen in any open row or column, so the squares of such a line are
// branches that miss no solution. When the last branch of the first line fails, there is none.
#include "core/solve/backtrack.h"

#include <string.h>

#include "core/solve/branch.h"

// Rough nanoseconds.
enum {
  PROPAGATION_COST = 10, // for each word of a set of squares
  BRANCHING_COST = 100,  // for each node,
  WEIGHING_COST = 6,     // and each of its free squares
};

struct nq_backtracker {
  nq_fields fields;
  uint32_t depth;        // the number of levels; 0 at the start
  nq_crossing *untried;  // the branches of all levels. No square is there twice
  uint32_t *untried_end; // level d has those from untried_end[d - 1] to untried_end[d]
  nq_remainder left;     // the free squares of the newest level
  uint32_t *branching_room;
  uint64_t states[]; // one for each level, and one for the queen on trial
};

static uint64_t *state_at(nq_backtracker *self, uint32_t depth) {
  return self->states + depth * nq_state_words(&self->fields);
}

static nq_status make_backtracker(nq_host *host, const nq_fields *fields,
                                  const nq_remainder *remainder, nq_backtracker **made) {
  size_t levels = (size_t)fields->open + 1, state_words = levels * nq_state_words(fields);
  nq_backtracker *self = *made =
      nq_allocate(host, sizeof *self + state_words * sizeof *self->states +
                            2 * (size_t)fields->count * sizeof(nq_crossing) +
                            levels * sizeof *self->untried_end + nq_branching_room(remainder));
  if (!self) return NQ_NOMEM;
  self->fields = *fields;
  self->untried = (nq_crossing *)(self->states + state_words);
  self->left = *remainder;
  self->left.squares = self->untried + fields->count;
  self->untried_end = (uint32_t *)(self->left.squares + fields->count);
  self->branching_room = self->untried_end + levels;
  self->depth = self->untried_end[0] = 0;
  return NQ_OK;
}

nq_status nq_backtracker_open(nq_host *host, const nq_remainder *remainder,
                              nq_backtracker **opened) {
  nq_fields fields;
  *opened = NULL;
  NQ_TRY(nq_fields_lay_out(host, &fields, remainder));
  if (!fields.words) return NQ_OK;
  nq_status status = make_backtracker(host, &fields, remainder, opened);
  if (status != NQ_OK) host->release(fields.lowest);
  return status;
}

void nq_backtracker_close(nq_host *host, nq_backtracker *self) {
  if (self) host->release(self->fields.lowest);
  host->release(self);
}

// Makes a level of the state on trial, unless its forced queens run into a dead end or solve it.
static nq_status descend(nq_attempt *attempt, nq_backtracker *self, int32_t *cols) {
  uint64_t *state = state_at(self, self->depth);
  NQ_TRY(nq_spend(attempt, PROPAGATION_COST * (uint64_t)self->fields.words));
  if (!nq_fields_propagate(&self->fields, state)) return NQ_OK;
  self->left.count = nq_fields_list(&self->fields, state, self->left.squares);
  if (self->left.count == 0) {
    nq_fields_solution(&self->fields, state, cols);
    attempt->verdict = NQ_SOLVED;
    return NQ_OK;
  }
  uint32_t end = self->untried_end[self->depth++];
  self->untried_end[self->depth] =
      end +
      nq_choose_branches(&self->left, &attempt->seed, self->branching_room, self->untried + end);
  return nq_spend(attempt, BRANCHING_COST + WEIGHING_COST * (uint64_t)self->left.count);
}

nq_status nq_backtrack(nq_attempt *attempt, nq_backtracker *self, uint64_t work, int32_t *cols) {
  size_t state_size = nq_state_words(&self->fields) * sizeof *self->states;
  uint32_t *end = self->untried_end;
  for (uint64_t pause = attempt->work + work; nq_goes_on(attempt) && attempt->work < pause;) {
    uint64_t *trial = state_at(self, self->depth);
    memcpy(trial, self->depth ? state_at(self, self->depth - 1) : self->fields.start, state_size);
    if (self->depth) nq_fields_place(&self->fields, trial, &self->untried[--end[self->depth]]);
    NQ_TRY(descend(attempt, self, cols));
    if (attempt->verdict == NQ_SOLVED) break;
    while (self->depth > 0 && end[self->depth] == end[self->depth - 1]) self->depth--;
    if (self->depth == 0) attempt->verdict = NQ_REFUTED;
  }
  return NQ_OK;
}
