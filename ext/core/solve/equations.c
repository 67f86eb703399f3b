// Each direction gets a table, by dynamic programming, of the least sum of squares that k of its
// diagonals can have if they must have a given sum. The two least sums decide whether there is any
// slack. The same table then guides a listing of all sets within that slack, which never meets a
// dead end.
#include "core/solve/equations.h"

#include <stdlib.h>
#include <string.h>

enum {
  MOST_DIAGONALS = 2 * NQ_MAX_N, // in one direction
  FARTHEST = 2000,               // from their mean, so that sums of squares stay below UNREACHABLE
  UNREACHABLE = 1 << 29,
  // With these the tables take up to 16 MB, and the sets and their groups 29 MB.
  MOST_TABLE_ENTRIES = 2 << 20,
  MOST_SETS = 2 << 20,
  MOST_GROUPS = 1 << 13,
  MOST_SLACK_PER_ROW = 64, // more leaves far too many sets
  // Rough nanoseconds.
  SPAN_COST = 4,
  ENTRY_COST = 1,
  LISTING_STEP_COST = 6,
  FILTERING_COST = 1,
  GROUP_COST = 10,
};

// Diagonals that are in every set, or in none, share a bit.
enum { ALWAYS_BIT = 63, NEVER_BIT = 62 };

typedef struct diagonal {
  int32_t at; // counted from about the mean, which keeps the numbers small
  uint32_t line;
  bool is_odd, is_limited, was_taken, was_passed;
} diagonal;

// The sums that a table has entries for, and where those start. It is empty if low > high.
typedef struct sum_span {
  int32_t low, high, start;
} sum_span;

typedef struct direction {
  int count, sum;                         // of the diagonals, and what those of a set add up to
  diagonal diagonals[MOST_DIAGONALS + 1]; // the nearest to the mean first
  int32_t squares_before[MOST_DIAGONALS + 1];
  // To take k of the diagonals from the ith on.
  sum_span spans[MOST_DIAGONALS + 1][NQ_MOST_EQUATION_ROWS + 1];
  int32_t *table;
} direction;

typedef struct equations {
  nq_attempt *attempt;
  const nq_residual *residual;
  const nq_prices *limited;
  int open;
  int64_t squares; // of the diagonals of both directions
  int32_t slack;   // what is left of that, after the least of each direction
  direction directions[2];
} equations;

// ---- The right sides

static int by_distance(const void *first, const void *second) {
  const diagonal *a = first, *b = second;
  return abs(a->at) != abs(b->at) ? abs(a->at) - abs(b->at) : a->at - b->at;
}

// Any pairing of the rows with the columns gives the same sums. Returns false if the diagonals are
// too many or too far apart.
static bool set_up_direction(equations *self, int index) {
  const nq_residual *residual = self->residual;
  direction *way = &self->directions[index];
  int paired[NQ_MOST_EQUATION_ROWS], sum = 0;
  for (uint32_t row = 0; row < residual->open; row++)
    sum += paired[row] = nq_coordinate(residual, row) +
                         (index ? 1 : -1) * nq_coordinate(residual, residual->open + row);
  int mean = sum / self->open;
  way->sum = sum - mean * self->open;
  for (int row = 0; row < self->open; row++)
    self->squares += (int64_t)(paired[row] - mean) * (paired[row] - mean);

  uint32_t first = index ? residual->first_rising : 2 * residual->open;
  way->count = (int)((index ? residual->line_count : residual->first_rising) - first);
  if (way->count > MOST_DIAGONALS) return false;
  for (int i = 0; i < way->count; i++) {
    int at = nq_coordinate(residual, first + (uint32_t)i);
    if (abs(at - mean) > FARTHEST) return false;
    uint32_t line = first + (uint32_t)i;
    way->diagonals[i] =
        (diagonal){.at = at - mean,
                   .line = line,
                   .is_odd = at & 1,
                   .is_limited = self->limited && self->limited->lines[line].is_limited};
  }
  qsort(way->diagonals, (size_t)way->count, sizeof *way->diagonals, by_distance);
  way->squares_before[0] = 0;
  for (int i = 0; i < way->count; i++)
    way->squares_before[i + 1] =
        way->squares_before[i] + way->diagonals[i].at * way->diagonals[i].at;
  return true;
}

// ---- The tables

static const sum_span NO_SUMS = {UNREACHABLE, -UNREACHABLE, 0};

static sum_span shifted(sum_span span, int32_t by) {
  return span.low > span.high ? NO_SUMS : (sum_span){span.low + by, span.high + by, 0};
}

static sum_span joined(sum_span a, sum_span b) {
  return (sum_span){a.low < b.low ? a.low : b.low, a.high > b.high ? a.high : b.high, 0};
}

static sum_span common(sum_span a, sum_span b) {
  sum_span both = {a.low > b.low ? a.low : b.low, a.high < b.high ? a.high : b.high, 0};
  return both.low > both.high ? NO_SUMS : both;
}

// A span holds only the sums that the later diagonals can have and that the earlier ones can call
// for. It is empty if even the nearest diagonals on either side would take more than
// `most_squares`. Returns the number of entries.
static int32_t lay_out_table(direction *way, int open, int64_t most_squares) {
  for (int i = way->count; i >= 0; i--)
    for (int k = 0; k <= open; k++) {
      const int32_t *before = way->squares_before;
      sum_span *span = &way->spans[i][k];
      if (k > way->count - i || open - k > i ||
          before[open - k] + before[i + k] - before[i] > most_squares)
        *span = NO_SUMS;
      else if (k == 0)
        *span = (sum_span){0};
      else
        *span =
            joined(way->spans[i + 1][k], shifted(way->spans[i + 1][k - 1], way->diagonals[i].at));
    }
  int32_t entries = 0;
  for (int i = 0; i <= way->count; i++)
    for (int k = 0; k <= open; k++) {
      sum_span *span = &way->spans[i][k], wanted = {way->sum, way->sum, 0};
      if (span->low > span->high) continue;
      if (i > 0) wanted = way->spans[i - 1][k];
      if (i > 0 && k < open)
        wanted = joined(wanted, shifted(way->spans[i - 1][k + 1], -way->diagonals[i - 1].at));
      *span = common(*span, wanted);
      span->start = entries;
      if (span->low <= span->high) entries += span->high - span->low + 1;
      if (entries > MOST_TABLE_ENTRIES) return entries;
    }
  return entries;
}

static int32_t *entry_at(const direction *way, const sum_span *span, int32_t sum) {
  return &way->table[span->start + (sum - span->low)];
}

static int32_t least_squares(const direction *way, int i, int k, int32_t sum) {
  const sum_span *span = &way->spans[i][k];
  return sum < span->low || sum > span->high ? UNREACHABLE : *entry_at(way, span, sum);
}

// Lowers the entries of a span to those of a later one, with one more diagonal or with none.
static void relax(const direction *way, const sum_span *span, const sum_span *later, int32_t at) {
  sum_span sums = common(*span, shifted(*later, at));
  if (sums.low > sums.high) return;
  int32_t *restrict to = entry_at(way, span, sums.low);
  const int32_t *restrict from = entry_at(way, later, sums.low - at);
  for (int32_t i = 0; i <= sums.high - sums.low; i++)
    to[i] = from[i] + at * at < to[i] ? from[i] + at * at : to[i];
}

static nq_status fill_table(nq_attempt *attempt, const direction *way, int open) {
  for (int i = way->count; i >= 0; i--)
    for (int k = 0; k <= open; k++) {
      const sum_span *span = &way->spans[i][k];
      if (span->low > span->high) continue;
      int32_t *entries = entry_at(way, span, span->low), size = span->high - span->low + 1;
      for (int32_t at = 0; at < size; at++) entries[at] = k ? UNREACHABLE : 0;
      if (k == 0) continue;
      relax(way, span, &way->spans[i + 1][k], 0);
      relax(way, span, &way->spans[i + 1][k - 1], way->diagonals[i].at);
      NQ_TRY(nq_spend(attempt, ENTRY_COST * (uint64_t)size));
    }
  return NQ_OK;
}

// ---- The sets

// A listing goes over the sets twice: to count those of each kind, and then to write the ones that
// have a partner. Partners are of one kind: their squares use up the slack, and they have as many
// odd diagonals.
typedef struct set_listing {
  equations *equations;
  int index; // of the direction
  uint64_t deadline;
  uint32_t (*kinds)[2];   // counts, and for the second pass the number of a group, from 1
  nq_diagonal_sets *sets; // NULL in the first pass
} set_listing;

// Both numbers have the parity of a sum that is fixed, so half of their values will do.
static size_t kind_of(const equations *self, int32_t falling_excess, int odd) {
  return (size_t)(falling_excess / 2) * (size_t)(self->open / 2 + 1) + (size_t)(odd / 2);
}

typedef struct partial_set {
  int next, missing, odd, limited;
  int32_t sum, squares; // what the missing diagonals must add up to, and may
  uint64_t bits;
} partial_set;

static void note_set(set_listing *listing, partial_set set) {
  const equations *self = listing->equations;
  int index = listing->index;
  if (self->limited && set.limited > self->limited->limit) return;
  uint32_t *kind =
      listing->kinds[kind_of(self, index ? set.squares : self->slack - set.squares, set.odd)];
  if (!listing->sets) {
    kind[index]++;
  } else if (kind[0]) {
    nq_set_group *group = &listing->sets->levels[0].groups[kind[0] - 1];
    group->sets[index][group->count[index]++] = set.bits;
  }
}

// Lists the sets that begin like this one. There is at least one.
static nq_status list_sets(set_listing *listing, partial_set set) {
  nq_attempt *attempt = listing->equations->attempt;
  direction *way = &listing->equations->directions[listing->index];
  int first = set.next;
  while (set.missing > 0) {
    diagonal *next = &way->diagonals[set.next++];
    partial_set with = {set.next,
                        set.missing - 1,
                        set.odd + next->is_odd,
                        set.limited + next->is_limited,
                        set.sum - next->at,
                        set.squares - next->at * next->at,
                        set.bits};
    if (listing->sets) with.bits |= listing->sets->bits[next->line];
    bool may_take = least_squares(way, with.next, with.missing, with.sum) <= with.squares;
    bool may_pass = least_squares(way, set.next, set.missing, set.sum) <= set.squares;
    assert(may_take || may_pass);
    next->was_taken |= may_take;
    next->was_passed |= may_pass;
    if (may_take && may_pass) {
      NQ_TRY(list_sets(listing, with));
      if (attempt->work > listing->deadline) return NQ_OK;
    } else if (may_take) {
      set = with;
    }
  }
  way->diagonals[set.next].was_passed = true; // as are all after it: see give_bits
  note_set(listing, set);
  return nq_spend(attempt, LISTING_STEP_COST * (uint64_t)(1 + set.next - first));
}

static nq_status list_both_directions(set_listing *listing) {
  const equations *self = listing->equations;
  for (listing->index = 0; listing->index < 2; listing->index++) {
    const direction *way = &self->directions[listing->index];
    int32_t squares = least_squares(way, 0, self->open, way->sum) + self->slack;
    NQ_TRY(list_sets(listing,
                     (partial_set){.missing = self->open, .sum = way->sum, .squares = squares}));
  }
  return NQ_OK;
}

// Every diagonal after the first that is in doubt gets a bit of its own. Returns false if there are
// too few bits.
static bool give_bits(const direction *way, uint64_t *bits) {
  int used = 0;
  for (int i = 0; i < way->count; i++) {
    const diagonal *each = &way->diagonals[i];
    bool is_in_doubt = each->was_taken && (each->was_passed || used > 0);
    if (is_in_doubt && used == NEVER_BIT) return false;
    bits[each->line] = nq_bit(is_in_doubt ? used++ : each->was_taken ? ALWAYS_BIT : NEVER_BIT);
  }
  return true;
}

// Makes a group of each kind that has sets of both directions, unless that is too much.
static nq_status make_groups(set_listing *listing, size_t kind_count) {
  const equations *self = listing->equations;
  size_t groups = 0, sets = 0, levels = (size_t)self->open + 1, lines = self->residual->line_count;
  for (size_t kind = 0; kind < kind_count; kind++) {
    uint32_t *counts = listing->kinds[kind];
    if (!counts[0] || !counts[1]) counts[0] = counts[1] = 0;
    groups += counts[0] > 0;
    sets += (size_t)counts[0] + counts[1];
  }
  if (groups == 0) self->attempt->verdict = NQ_REFUTED;
  if (groups == 0 || groups > MOST_GROUPS || sets > MOST_SETS) return NQ_OK;
  nq_diagonal_sets *made = listing->sets =
      nq_allocate(self->attempt->host, sizeof *made + (lines + sets) * sizeof(uint64_t) +
                                           levels * groups * sizeof(nq_set_group));
  if (!made) return NQ_NOMEM;
  made->bits = (uint64_t *)(made + 1);
  uint64_t *room = made->bits + lines;
  for (size_t level = 0; level < levels; level++)
    made->levels[level] = (nq_set_level){.groups = (nq_set_group *)(room + sets) + level * groups};
  nq_set_level *all = made->levels;
  for (size_t kind = 0; kind < kind_count; kind++) {
    uint32_t *counts = listing->kinds[kind];
    if (!counts[0]) continue;
    all->groups[all->group_count++] = (nq_set_group){.sets = {room, room + counts[0]}};
    room += counts[0] + counts[1];
    counts[0] = all->group_count;
  }
  all->in_any[0] = all->in_any[1] = UINT64_MAX; // until the first filter
  return NQ_OK;
}

static nq_status count_and_write_sets(set_listing *listing, size_t kind_count, uint64_t *budget) {
  const equations *self = listing->equations;
  memset(listing->kinds, 0, kind_count * sizeof *listing->kinds);
  NQ_TRY(list_both_directions(listing));
  *budget *= 2;
  if (self->attempt->work > listing->deadline) return NQ_OK;
  *budget = listing->deadline = NQ_NO_DEADLINE;
  NQ_TRY(make_groups(listing, kind_count));
  if (!listing->sets) return NQ_OK;
  if (give_bits(&self->directions[0], listing->sets->bits) &&
      give_bits(&self->directions[1], listing->sets->bits))
    return list_both_directions(listing);
  self->attempt->host->release(listing->sets);
  listing->sets = NULL;
  return NQ_OK;
}

static nq_status solve_with_tables(equations *self, uint64_t *budget, nq_diagonal_sets **sets) {
  nq_attempt *attempt = self->attempt;
  set_listing listing = {.equations = self, .deadline = attempt->work + *budget};
  int64_t slack = self->squares;
  for (direction *way = self->directions; way < self->directions + 2; way++) {
    NQ_TRY(fill_table(attempt, way, self->open));
    int32_t least = least_squares(way, 0, self->open, way->sum);
    slack = least == UNREACHABLE || slack < least ? -1 : slack - least;
  }
  if (slack < 0) attempt->verdict = NQ_REFUTED;
  if (slack < 0 || slack > MOST_SLACK_PER_ROW * self->open) {
    *budget = NQ_NO_DEADLINE;
    return NQ_OK;
  }
  self->slack = (int32_t)slack;
  size_t kind_count = kind_of(self, self->slack, self->open) + 1;
  if (!(listing.kinds = nq_allocate(attempt->host, kind_count * sizeof *listing.kinds)))
    return NQ_NOMEM;
  nq_status status = count_and_write_sets(&listing, kind_count, budget);
  attempt->host->release(listing.kinds);
  *sets = listing.sets;
  return status;
}

static nq_status solve_equations(equations *self, uint64_t *budget, nq_diagonal_sets **sets) {
  nq_attempt *attempt = self->attempt;
  uint64_t allowed = *budget;
  *budget = NQ_NO_DEADLINE;
  if (!set_up_direction(self, 0) || !set_up_direction(self, 1)) return NQ_OK;
  size_t entries[2];
  for (int index = 0; index < 2; index++) {
    direction *way = &self->directions[index];
    const direction *other = &self->directions[!index];
    if (other->count < self->open) {
      attempt->verdict = NQ_REFUTED;
      return NQ_OK;
    }
    NQ_TRY(nq_spend(attempt, SPAN_COST * (uint64_t)(way->count * self->open)));
    entries[index] =
        (size_t)lay_out_table(way, self->open, self->squares - other->squares_before[self->open]);
    if (entries[index] > MOST_TABLE_ENTRIES) return NQ_OK;
  }
  *budget = ENTRY_COST * (entries[0] + entries[1]);
  if (*budget > allowed) return NQ_OK;
  int32_t *tables = nq_allocate(attempt->host, (entries[0] + entries[1] + 1) * sizeof *tables);
  if (!tables) return NQ_NOMEM;
  self->directions[0].table = tables;
  self->directions[1].table = tables + entries[0];
  *budget = allowed;
  nq_status status = solve_with_tables(self, budget, sets);
  attempt->host->release(tables);
  return status;
}

nq_status nq_solve_equations(nq_attempt *attempt, const nq_residual *residual,
                             const nq_prices *limited, uint64_t *budget, nq_diagonal_sets **sets) {
  *sets = NULL;
  if (residual->open > NQ_MOST_EQUATION_ROWS) {
    *budget = NQ_NO_DEADLINE;
    return NQ_OK;
  }
  equations *self = nq_allocate(attempt->host, sizeof *self);
  if (!self) return NQ_NOMEM;
  self->attempt = attempt;
  self->residual = residual;
  self->limited = limited;
  self->open = (int)residual->open;
  self->squares = 0;
  nq_status status = solve_equations(self, budget, sets);
  attempt->host->release(self);
  if (status == NQ_OK) return NQ_OK;
  attempt->host->release(*sets);
  *sets = NULL;
  return status;
}

// ---- The sets during a search

// This is simple tabular reduction (Ullmann, 2007). A filter moves the sets that it keeps to the
// front of their list, so a deeper level shares the lists, and has only its own counts.

void nq_inherit_sets(nq_set_level *level) {
  nq_set_group *groups = level->groups;
  *level = level[-1];
  level->groups = memcpy(groups, level->groups, level->group_count * sizeof *groups);
}

static uint32_t keep_sets(uint64_t *sets, uint32_t count, uint64_t taken, uint64_t empty) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < count; i++) {
    uint64_t set = sets[i];
    sets[i] = sets[kept];
    sets[kept] = set;
    kept += (set & (taken | empty)) == taken;
  }
  return kept;
}

nq_status nq_filter_sets(nq_attempt *attempt, nq_set_level *level, const uint64_t taken[2],
                         const uint64_t empty[2]) {
  bool is_news[2];
  for (int index = 0; index < 2; index++) {
    is_news[index] =
        (taken[index] & ~level->in_all[index]) | (empty[index] & level->in_any[index]) ||
        level->in_any[index] == UINT64_MAX;
    if (taken[index] & ~level->in_any[index] ||
        empty[index] & (taken[index] | level->in_all[index]))
      level->group_count = 0;
  }
  if (!is_news[0] && !is_news[1]) return NQ_OK;
  nq_set_level kept = {.groups = level->groups, .in_all = {UINT64_MAX, UINT64_MAX}};
  for (uint32_t at = 0; at < level->group_count; at++) {
    nq_set_group group = level->groups[at];
    uint64_t work = GROUP_COST;
    int shorter = group.count[1] < group.count[0];
    for (int turn = 0; turn < 2 && group.count[shorter]; turn++) {
      int index = shorter ^ turn;
      work += FILTERING_COST * group.count[index];
      if (is_news[index])
        group.count[index] =
            keep_sets(group.sets[index], group.count[index], taken[index], empty[index]);
    }
    NQ_TRY(nq_spend(attempt, work));
    if (!group.count[0] || !group.count[1]) continue;
    kept.groups[kept.group_count++] = group;
    for (int index = 0; index < 2; index++) {
      uint64_t in_all = kept.in_all[index], in_any = kept.in_any[index];
      for (uint32_t i = 0; i < group.count[index]; i++) {
        in_all &= group.sets[index][i];
        in_any |= group.sets[index][i];
      }
      kept.in_all[index] = in_all;
      kept.in_any[index] = in_any;
    }
  }
  *level = kept;
  return NQ_OK;
}
