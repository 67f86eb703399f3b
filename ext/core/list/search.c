// The backtracker. It keeps its path on an explicit stack, not in recursive calls, so it can return
// to SQLite after any node and go on from there. place_queen pushes a node, and back_up_to pops.
//
// Left to right is the solutions' order, and each node on the stack knows the id of the first
// solution below it. So the search can head for any id, and a scan is just a seek to each in turn.
// At every node it does one of four things, as policy.c advises:
//
//   pass    the node's solutions all come before the goal: add their count, go to its next sibling
//   count   learn how many they are, in the hope of passing
//   list    they are few: have the lister find and sort them all
//   enter   go to a child
//
// On the way to id 40 at n = 8, it might enter the root, pass three children and list the fourth:
//
//   column of the first queen    0    1    2    3
//   count                        4    8   16   18
//   first id                     1    5   13   29     so id 40 is the twelfth of this list
//
// Counts and lists go to the cache, where other searches of the same board find them.
#include "core/list/search.h"

#include "core/count/count.h"
#include "core/list/leap.h"
#include "core/solve/solve.h"

enum { NODE_VISIT_COST = 100 }; // mostly a look-up in the cache

// ---- The stack

static nq_frame *current(nq_search *search) { return &search->stack.frames[search->stack.depth]; }

static void drop_list(nq_search *search, nq_host *host) {
  nq_subtree_release(host, search->listed);
  search->listed = NULL;
  search->listed_count = 0;
}

// Puts a queen on the next row. Her diagonals move one column outward with each row below.
static void place_queen(nq_search *search, int col, uint64_t first_id) {
  nq_stack *stack = &search->stack;
  const nq_frame *parent = current(search);
  uint64_t queen = nq_bit(col);
  assert(nq_stack_open_squares(stack) & queen && !search->listed);
  stack->cols[stack->depth++] = (uint8_t)col;
  *current(search) = (nq_frame){.taken = parent->taken | queen,
                                .rightward = (parent->rightward | queen) << 1,
                                .leftward = (parent->leftward | queen) >> 1,
                                .first_id = first_id};
}

// Takes back the queens from row `depth` down.
static void back_up_to(nq_search *search, nq_host *host, int depth) {
  assert(depth >= 0 && depth <= search->stack.depth);
  if (depth < search->stack.depth) drop_list(search, host);
  search->stack.depth = depth;
}

// ---- Learning about the current node: from the cache, by listing, or by counting

static void set_count(nq_frame *node, uint64_t count) {
  assert(!node->is_counted || node->count == count);
  node->count = count;
  node->is_counted = true;
}

// Takes over the reference. Only a subtree with a list is worth holding on to.
static void learn(nq_search *search, nq_host *host, nq_subtree *subtree) {
  nq_frame *node = current(search);
  set_count(node, subtree->count);
  node->was_split = subtree->was_split;
  drop_list(search, host);
  search->listed = subtree;
  search->listed_first_id = node->first_id;
  search->listed_count = subtree->count;
  search->listed_mirror_edge = nq_stack_is_mirrored(&search->stack) ? search->stack.board.n - 1 : 0;
  if (!subtree->solutions) drop_list(search, host);
}

static void recall(nq_search *search, nq_host *host) {
  nq_subtree *subtree = nq_cache_find(search->cache, nq_stack_make_key(&search->stack));
  if (subtree) learn(search, host, subtree);
}

static void remember_count(nq_search *search, nq_host *host, uint64_t count) {
  set_count(current(search), count);
  if (search->cache->budget == 0) return;
  nq_subtree *subtree = nq_subtree_new(host, nq_stack_make_key(&search->stack), count, 0);
  if (!subtree) return; // the search does not depend on it
  subtree->was_split = current(search)->was_split;
  nq_cache_store(search->cache, host, subtree);
  nq_subtree_release(host, subtree);
}

// Gives NQ_FULL if the node's solutions do not fit a batch.
static nq_status list_node(nq_search *search, nq_host *host, nq_estimate method) {
  nq_board board = nq_stack_board(&search->stack);
  NQ_TRY(nq_lister_fill(&search->lister, host, &board, method.engine));
  size_t count = (size_t)search->lister.batch.count;
  nq_subtree *subtree =
      nq_subtree_new(host, nq_stack_make_key(&search->stack), count, count * (size_t)board.n);
  if (!subtree) return NQ_NOMEM;
  nq_lister_sort(&search->lister, board.n, search->stack.depth, subtree->solutions);
  nq_cache_store(search->cache, host, subtree);
  learn(search, host, subtree);
  nq_policy_note_listed(&search->policy, method);
  return NQ_OK;
}

static nq_status count_node(nq_search *search, nq_host *host) {
  if (!current(search)->is_counted) recall(search, host);
  if (current(search)->is_counted) return NQ_OK;
  nq_move move = nq_policy_count(&search->policy, &search->stack);
  if (move.action == NQ_LIST) {
    nq_status status = list_node(search, host, move.method);
    if (status != NQ_FULL) return status;
  }
  nq_board board = nq_stack_board(&search->stack);
  uint64_t count;
  NQ_TRY(nq_count(host, &board, 0, 1, &count));
  remember_count(search, host, count);
  return NQ_OK;
}

nq_status nq_search_try_to_refute(nq_search *search, nq_host *host) {
  uint64_t stake = nq_policy_stake(&search->policy, &search->stack);
  bool is_refuted = false;
  if (stake) NQ_TRY(nq_refute(host, &search->stack.board, stake, &is_refuted));
  if (!is_refuted) return NQ_OK;
  back_up_to(search, host, 0);
  remember_count(search, host, 0);
  return NQ_OK;
}

// Counts or lists a node that may hold the goal, unless the policy is to enter it.
static nq_status explore(nq_search *search, nq_host *host, uint64_t distance, bool *must_enter) {
  nq_move move = nq_policy_explore(&search->policy, &search->stack, distance);
  *must_enter = move.action == NQ_ENTER;
  if (move.action == NQ_ENTER) return NQ_OK;
  if (move.action == NQ_COUNT) return count_node(search, host);
  nq_status status = list_node(search, host, move.method);
  if (status != NQ_FULL) return status;
  nq_policy_note_too_large(&search->policy, &search->stack);
  *must_enter = true;
  return NQ_OK;
}

// ---- Moving to a child or a sibling

// Goes to the leftmost child on one of these squares, whose solutions start at `first_id`. If no
// square is left, every child has been passed, and that tells the current node's count.
static void enter_leftmost(nq_search *search, nq_host *host, uint64_t squares, uint64_t first_id) {
  nq_frame *node = current(search);
  if (!squares) {
    node->was_split = true;
    remember_count(search, host, first_id - node->first_id);
    nq_policy_note_split(&search->policy, &search->stack);
    return;
  }
  place_queen(search, nq_lowest(squares), first_id);
  if (node->is_counted && !nq_without_lowest(squares)) // the last child has all that are left
    set_count(current(search), node->first_id + node->count - first_id);
}

// Goes to the rightmost child on one of these squares, whose solutions end before `next_id`.
// It takes the child's count to know where they start.
static nq_status enter_rightmost(nq_search *search, nq_host *host, uint64_t squares,
                                 uint64_t next_id) {
  assert(squares);
  int depth = search->stack.depth;
  uint64_t first_id = current(search)->first_id;
  place_queen(search, nq_highest(squares), first_id);
  if (!nq_without_lowest(squares)) set_count(current(search), next_id - first_id);
  nq_status status = count_node(search, host);
  if (status == NQ_OK)
    search->listed_first_id = current(search)->first_id = next_id - current(search)->count;
  else
    back_up_to(search, host, depth);
  return status;
}

static nq_status enter(nq_search *search, nq_host *host, bool goal_is_rightward) {
  const nq_frame *node = current(search);
  uint64_t squares = nq_stack_open_squares(&search->stack);
  if (node->is_counted && goal_is_rightward)
    return enter_rightmost(search, host, squares, node->first_id + node->count);
  enter_leftmost(search, host, squares, node->first_id);
  return NQ_OK;
}

// Goes straight to one child, by counting all those to its left at once.
static nq_status leap_to(nq_search *search, nq_host *host, int col) {
  nq_stack *stack = &search->stack;
  nq_board board = stack->board;
  for (int row = 0; row < stack->depth; row++) nq_board_place(&board, row, stack->cols[row]);
  uint64_t earlier;
  NQ_TRY(nq_count_left_of(host, &board, stack->depth, col, &earlier));
  place_queen(search, col, current(search)->first_id + earlier);
  return NQ_OK;
}

static void pass(nq_search *search, nq_host *host) {
  nq_stack *stack = &search->stack;
  assert(current(search)->is_counted);
  uint64_t next_id = current(search)->first_id + current(search)->count;
  back_up_to(search, host, stack->depth - 1);
  uint64_t passed = nq_first_bits(stack->cols[stack->depth] + 1);
  enter_leftmost(search, host, nq_stack_open_squares(stack) & ~passed, next_id);
}

static nq_status step_back(nq_search *search, nq_host *host) {
  nq_stack *stack = &search->stack;
  uint64_t next_id = current(search)->first_id;
  back_up_to(search, host, stack->depth - 1);
  uint64_t earlier = nq_first_bits(stack->cols[stack->depth]);
  return enter_rightmost(search, host, nq_stack_open_squares(stack) & earlier, next_id);
}

// ---- The way to an id

// Backs up until the parent holds the id, and comes at it from the nearer side.
static nq_status go_back(nq_search *search, nq_host *host, uint64_t id) {
  const nq_frame *frames = search->stack.frames;
  int parent = search->stack.depth - 1;
  while (id < frames[parent].first_id) parent--;
  back_up_to(search, host, parent + 1);
  if (frames[parent + 1].first_id - id <= id - frames[parent].first_id)
    return step_back(search, host);
  back_up_to(search, host, parent);
  return enter(search, host, false);
}

static nq_status step_to_id(nq_search *search, nq_host *host, uint64_t id) {
  const nq_frame *node = current(search);
  if (id < node->first_id) return go_back(search, host, id);
  if (nq_ends_before(node, id)) {
    pass(search, host);
    return NQ_OK;
  }
  recall(search, host);
  if (nq_search_holds(search, id) || nq_ends_before(node, id)) return NQ_OK;
  NQ_TRY(nq_search_try_to_refute(search, host));
  if (nq_search_ends_before(search, id)) return NQ_OK;
  bool must_enter;
  uint64_t distance = id - node->first_id;
  NQ_TRY(explore(search, host, distance, &must_enter));
  return must_enter ? enter(search, host, distance > node->count / 2) : NQ_OK;
}

nq_status nq_search_seek(nq_search *search, nq_host *host, uint64_t id) {
  assert(id >= 1);
  while (!nq_search_holds(search, id) && !nq_search_ends_before(search, id)) {
    if (nq_stopped(host, NODE_VISIT_COST)) return NQ_STOPPED;
    NQ_TRY(step_to_id(search, host, id));
  }
  return NQ_OK;
}

// ---- The way to a given solution

// The first row in which the stack's queens differ from the goal's, or else the stack's depth.
static int shared_rows(const nq_stack *stack, nq_solution goal) {
  int row = 0;
  while (row < stack->depth && stack->cols[row] == nq_solution_col(goal, row)) row++;
  return row;
}

static nq_status step_to_solution(nq_search *search, nq_host *host, nq_solution goal) {
  const nq_stack *stack = &search->stack;
  int row = shared_rows(stack, goal), col = nq_solution_col(goal, row);
  if (row < stack->depth && !nq_policy_leaps(&search->policy, &stack->frames[row])) {
    back_up_to(search, host, row + 1);
    if (col < stack->cols[row]) return step_back(search, host);
    NQ_TRY(count_node(search, host));
    pass(search, host);
    return NQ_OK;
  }
  back_up_to(search, host, row);
  recall(search, host);
  bool must_enter = false;
  if (!search->listed) NQ_TRY(explore(search, host, 0, &must_enter));
  if (!must_enter) return NQ_OK;
  if (nq_policy_leaps(&search->policy, current(search))) return leap_to(search, host, col);
  return enter(search, host, 2 * col >= stack->board.n);
}

// A binary search of the list at hand.
static uint64_t listed_id_of(const nq_search *search, nq_solution goal) {
  uint64_t low = search->listed_first_id, high = low + search->listed_count;
  for (;;) {
    assert(low < high);
    uint64_t middle = low + (high - low) / 2;
    int order = nq_compare_solutions(goal, nq_search_solution(search, middle), search->stack.depth,
                                     search->stack.board.n);
    if (order == 0) return middle;
    if (order < 0) high = middle;
    if (order > 0) low = middle + 1;
  }
}

nq_status nq_search_locate(nq_search *search, nq_host *host, nq_solution goal, uint64_t *id) {
  while (!search->listed || shared_rows(&search->stack, goal) < search->stack.depth) {
    if (nq_stopped(host, NODE_VISIT_COST)) return NQ_STOPPED;
    NQ_TRY(step_to_solution(search, host, goal));
  }
  search->policy.has_leapt = true;
  *id = listed_id_of(search, goal);
  return NQ_OK;
}

nq_status nq_search_leave(nq_search *search, nq_host *host, int depth, uint64_t *next_id) {
  back_up_to(search, host, depth);
  NQ_TRY(count_node(search, host));
  *next_id = current(search)->first_id + current(search)->count;
  return NQ_OK;
}

void nq_search_start(nq_search *search, nq_host *host, nq_cache *cache, const nq_board *board) {
  drop_list(search, host);
  nq_stack_start(&search->stack, board);
  nq_policy_start(&search->policy, board);
  search->cache = cache;
}

void nq_search_free(nq_search *search, nq_host *host) {
  drop_list(search, host);
  nq_lister_free(&search->lister, host);
}
