#include "core/list/walk.h"

#include <string.h>

enum {
  SIDE_SEARCH_WORK = 200000,      // the estimates that any new search makes
  LEAST_NARROWED_WORK = 10000000, // a board that takes less is listed whole, and then is cached
  NARROWED_PARTS = 4, // narrowed boards get one such part of its work: they lose the mirror
  MISS_COST = 5,      // reading a few columns of one solution
  LONG_RUN = NQ_BATCH_CAPACITY / 2, // of misses, whose listing has cost about as much as a count
};

void nq_search_pair_free(nq_search_pair *searches, nq_host *host) {
  nq_search_free(&searches->own, host);
  nq_search_free(&searches->side, host);
}

// One row needs its queen in the wanted columns, or one column in the wanted rows. With several of
// both the matching solutions are not those of any one board.
static bool can_narrow(const nq_wanted *wanted, int n) {
  bool wants_any = wanted->rows == nq_first_bits(n) || wanted->cols == nq_first_bits(n);
  return !wants_any && (nq_size(wanted->rows) == 1 || nq_size(wanted->cols) == 1);
}

static void narrow(nq_board *board, const nq_wanted *wanted) {
  if (nq_size(wanted->rows) == 1)
    board->allowed[nq_lowest(wanted->rows)] &= wanted->cols;
  else
    for (int row = 0; row < board->n; row++)
      if (!(wanted->rows & nq_bit(row))) board->allowed[row] &= ~wanted->cols;
  nq_board_propagate(board);
}

// A join may ask for one square after another. Once the narrowed boards have cost a good part of
// what the whole one would, that is listed instead, and serves all the others from the cache.
static bool is_worth_narrowing(nq_search_pair *searches) {
  uint64_t whole = nq_policy_whole_work(&searches->own.policy, &searches->own.stack);
  return whole > LEAST_NARROWED_WORK && whole / NARROWED_PARTS > searches->narrowed_work;
}

static void aim_side_search(nq_search_pair *searches, nq_host *host, const nq_board *board,
                            bool is_narrowed) {
  nq_search *side = &searches->side;
  size_t size = (size_t)board->n * sizeof *board->allowed;
  if (!side->stack.board.n || memcmp(side->stack.board.allowed, board->allowed, size) != 0) {
    if (searches->side_is_narrowed)
      searches->narrowed_work += SIDE_SEARCH_WORK + side->policy.listed_work;
    nq_search_start(side, host, searches->own.cache, board);
  }
  searches->side_is_narrowed = is_narrowed;
}

static uint64_t rows_in_order(const nq_walk *walk, uint64_t rows) {
  return walk->wanted.rows_descend ? nq_mirrored(rows, walk->n) : rows;
}

static inline uint64_t matching_rows(const nq_wanted *wanted, nq_solution solution) {
  uint64_t matching = 0;
  for (uint64_t rows = wanted->rows; rows; rows = nq_without_lowest(rows))
    if (wanted->cols >> nq_solution_col(solution, nq_lowest(rows)) & 1)
      matching |= nq_lowest_bit(rows);
  return matching;
}

uint64_t nq_walk_matching_rows(const nq_walk *walk) {
  return rows_in_order(walk, matching_rows(&walk->wanted, walk->solution));
}

// On a board that is narrowed in one row, every solution has the wanted queen there.
static void set_off(nq_walk *walk, nq_search *search, int64_t position) {
  const nq_wanted *wanted = &walk->wanted;
  bool is_own = search == &walk->searches->own;
  walk->search = search;
  walk->position = position;
  walk->step = is_own && wanted->ids_descend ? -1 : 1;
  walk->last_made = position - walk->step;
  walk->is_mirrored = !is_own && wanted->ids_descend;
  bool all_match = wanted->cols == nq_first_bits(walk->n) ||
                   (!is_own && walk->searches->side_is_narrowed && nq_size(wanted->rows) == 1);
  walk->rows_of_each = all_match ? rows_in_order(walk, wanted->rows) : 0;
}

nq_status nq_walk_start(nq_walk *walk, nq_host *host, nq_search_pair *searches,
                        const nq_wanted *wanted) {
  nq_search *own = &searches->own;
  walk->searches = searches;
  walk->wanted = *wanted;
  walk->n = own->stack.board.n;
  walk->rows_to_come = 0;
  bool wants_every_id = nq_wants_every_id(wanted);
  bool narrows = wants_every_id && can_narrow(wanted, walk->n) && is_worth_narrowing(searches);
  if (narrows || (wants_every_id && wanted->ids_descend)) {
    nq_board board = own->stack.board;
    if (narrows) narrow(&board, wanted);
    if (wanted->ids_descend) nq_board_mirror(&board);
    aim_side_search(searches, host, &board, narrows);
    set_off(walk, &searches->side, 1);
  } else if (wanted->ids_descend && wanted->first_id <= wanted->last_id) {
    NQ_TRY(nq_search_prove(own, host, (uint64_t)wanted->last_id, 0));
    set_off(walk, own, (int64_t)nq_min((uint64_t)wanted->last_id, own->known));
  } else {
    set_off(walk, own, wanted->first_id);
  }
  return nq_walk_search_on(walk, host);
}

void nq_walk_stand_on(nq_walk *walk, nq_search_pair *searches, nq_solution solution) {
  *walk = (nq_walk){.rows_to_come = 1,
                    .solution = solution,
                    .n = searches->own.stack.board.n,
                    .searches = searches};
}

nq_status nq_walk_make_solution(nq_walk *walk, nq_host *host) {
  if (nq_walk_take_solution(walk)) return NQ_OK;
  NQ_TRY(nq_search_seek(walk->search, host, (uint64_t)walk->position));
  bool exists = nq_walk_take_solution(walk);
  assert(exists);
  return (void)exists, NQ_OK;
}

static nq_status count_back_from_total(nq_walk *walk, nq_host *host) {
  nq_search *own = &walk->searches->own, *side = walk->search;
  bool side_knows = side->stack.frames[0].is_counted;
  if (!side_knows) NQ_TRY(nq_search_seek(own, host, NQ_BEYOND_IDS));
  walk->id = (int64_t)nq_search_total(side_knows ? side : own) + 1 - walk->position;
  return NQ_OK;
}

nq_status nq_walk_count_id(nq_walk *walk, nq_host *host) {
  if (walk->id) return NQ_OK;
  if (walk->search && !walk->searches->side_is_narrowed) return count_back_from_total(walk, host);
  uint64_t id;
  if (walk->search) NQ_TRY(nq_walk_make_solution(walk, host));
  NQ_TRY(nq_search_locate(&walk->searches->own, host, walk->solution, &id));
  walk->id = (int64_t)id;
  // To number the matches, the own search has to list them too and count what lies between. That
  // leaves the side search nothing to save, unless they lie together, as by their first queen.
  if (walk->search && walk->wanted.rows != nq_bit(0)) set_off(walk, &walk->searches->own, walk->id);
  return NQ_OK;
}

// The least depth at which the stack's queens rule out every wanted square. 0 if there is none
// above the current node.
static int hopeless_depth(const nq_walk *walk) {
  const nq_stack *stack = &walk->search->stack;
  nq_board board = stack->board;
  uint64_t cols = walk->is_mirrored ? nq_mirrored(walk->wanted.cols, board.n) : walk->wanted.cols;
  for (int depth = 1; depth < stack->depth; depth++) {
    nq_board_place(&board, depth - 1, stack->cols[depth - 1]);
    uint64_t reachable = 0;
    for (uint64_t rows = walk->wanted.rows; rows; rows = nq_without_lowest(rows))
      reachable |= board.allowed[nq_lowest(rows)];
    if (!(reachable & cols)) return depth;
  }
  return 0;
}

static nq_status skip_hopeless_subtree(nq_walk *walk, nq_host *host) {
  int depth = hopeless_depth(walk);
  uint64_t next_id = (uint64_t)walk->position;
  if (depth && walk->step < 0)
    next_id = walk->search->stack.frames[depth].first_id - 1;
  else if (depth &&
           walk->wanted.last_id == NQ_BEYOND_IDS) // a range might end long before the count would
    NQ_TRY(nq_search_leave(walk->search, host, depth, &next_id));
  walk->position = (int64_t)next_id;
  return NQ_OK;
}

// Steps over the solutions at hand that have no queen on a wanted square. `run` tallies them. A
// long run skips the rest of a subtree in which there can be no match.
static nq_status pass_misses(nq_walk *walk, nq_host *host, uint64_t *run) {
  nq_walk ahead = *walk; // a copy can stay in registers
  uint64_t misses = 0;
  for (;; ahead.position += ahead.step, misses++) {
    ahead.solution.stored = NULL;
    if (!nq_walk_is_in_range(&ahead) || !nq_walk_take_solution(&ahead)) break;
    if (matching_rows(&ahead.wanted, ahead.solution)) break;
  }
  walk->position = ahead.position;
  if (nq_stopped(host, misses * MISS_COST)) return NQ_STOPPED;
  *run += misses;
  if (*run < LONG_RUN || ahead.solution.stored) return NQ_OK;
  *run = 0;
  return skip_hopeless_subtree(walk, host);
}

nq_status nq_walk_search_on(nq_walk *walk, nq_host *host) {
  for (uint64_t misses = 0; !nq_walk_arrive(walk) && nq_walk_is_in_range(walk);) {
    uint64_t id = (uint64_t)walk->position;
    if (nq_search_ends_before(walk->search, id)) break;
    if (walk->rows_of_each)
      NQ_TRY(nq_search_prove(walk->search, host, id,
                             (uint64_t)(walk->position - 1 - walk->last_made)));
    else if (walk->solution.stored)
      NQ_TRY(pass_misses(walk, host, &misses));
    else
      NQ_TRY(nq_search_seek(walk->search, host, id));
  }
  return NQ_OK;
}
