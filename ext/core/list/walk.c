#include "core/list/walk.h"

#include <string.h>

enum {
  SIDE_SEARCH_WORK = 200000,      // the estimates that any new search makes
  LEAST_NARROWED_WORK = 10000000, // a board that takes less is listed whole, and then is cached
  NARROWED_PARTS = 4, // narrowed boards get one such part of its work: they lose the mirror
  MISS_COST = 5,      // reading a few columns of one solution
  LONG_RUN = NQ_BATCH_CAPACITY / 2, // of misses, whose listing has cost about as much as a count
};

void nq_searches_free(nq_searches *searches, nq_host *host) {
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
static bool is_worth_narrowing(nq_searches *searches) {
  uint64_t whole = nq_policy_whole_work(&searches->own.policy, &searches->own.stack);
  return whole > LEAST_NARROWED_WORK && whole / NARROWED_PARTS > searches->narrowed_work;
}

static void aim_side_search(nq_searches *searches, nq_host *host, const nq_board *board,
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

static void walk_own_search(nq_walk *walk, int64_t position) {
  walk->search = &walk->searches->own;
  walk->position = position;
  walk->step = walk->wanted.is_descending ? -1 : 1;
  walk->is_mirrored = false;
}

nq_status nq_walk_start(nq_walk *walk, nq_host *host, nq_searches *searches,
                        const nq_wanted *wanted) {
  nq_search *own = &searches->own;
  walk->first = wanted->first_id;
  walk->last = wanted->last_id;
  walk->searches = searches;
  walk->wanted = *wanted;
  bool wants_every_id = nq_wants_every_id(wanted);
  bool narrows =
      wants_every_id && can_narrow(wanted, own->stack.board.n) && is_worth_narrowing(searches);
  if (narrows || (wants_every_id && wanted->is_descending)) {
    nq_board board = own->stack.board;
    if (narrows) narrow(&board, wanted);
    if (wanted->is_descending) nq_board_mirror(&board);
    aim_side_search(searches, host, &board, narrows);
    walk->search = &searches->side;
    walk->position = walk->step = 1;
    walk->is_mirrored = wanted->is_descending;
    return NQ_OK;
  }
  walk_own_search(walk, wanted->is_descending ? walk->last : walk->first);
  if (!wanted->is_descending || !nq_walk_is_in_range(walk)) return NQ_OK;
  NQ_TRY(nq_search_seek(own, host, (uint64_t)walk->position));
  if (!nq_walk_is_at_hand(walk)) walk->position = (int64_t)nq_search_total(own);
  return NQ_OK;
}

static nq_status count_back_from_total(nq_walk *walk, nq_host *host, int64_t *id) {
  nq_search *own = &walk->searches->own, *side = walk->search;
  bool side_knows = side->stack.frames[0].is_counted;
  if (!side_knows) NQ_TRY(nq_search_seek(own, host, NQ_BEYOND_IDS));
  *id = (int64_t)nq_search_total(side_knows ? side : own) + 1 - walk->position;
  return NQ_OK;
}

nq_status nq_walk_count_id(nq_walk *walk, nq_host *host, int64_t *id) {
  assert(!nq_walk_known_id(walk));
  if (!walk->searches->side_is_narrowed) return count_back_from_total(walk, host, id);
  nq_search *own = &walk->searches->own;
  uint64_t located;
  NQ_TRY(nq_search_locate(own, host, nq_walk_solution(walk), &located));
  *id = (int64_t)located;
  // To number the matches, the own search has to list them too and count what lies between. That
  // leaves the side search nothing to save, unless they lie together, as by their first queen.
  if (walk->wanted.rows != nq_bit(0)) walk_own_search(walk, *id);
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
  else if (depth && walk->last == NQ_BEYOND_IDS) // a range might end long before the count would
    NQ_TRY(nq_search_leave(walk->search, host, depth, &next_id));
  walk->position = (int64_t)next_id;
  return NQ_OK;
}

nq_status nq_walk_pass_misses(nq_walk *walk, nq_host *host, uint64_t *run) {
  nq_walk ahead = *walk; // a copy can stay in registers
  uint64_t misses = 0;
  for (; nq_walk_is_at_hand(&ahead); ahead.position += ahead.step, misses++)
    if (nq_matching_rows(&ahead.wanted, nq_walk_solution(&ahead))) break;
  walk->position = ahead.position;
  if (nq_stopped(host, misses * MISS_COST)) return NQ_STOPPED;
  *run += misses;
  if (*run < LONG_RUN || nq_walk_is_at_hand(walk)) return NQ_OK;
  *run = 0;
  return skip_hopeless_subtree(walk, host);
}
