#include "core/count/join.h"

nq_status nq_joiner_init(nq_joiner *joiner, nq_host *host, const nq_join_plan *plan) {
  size_t slots = plan->half_capacity + nq_half_slack(plan);
  joiner->middle_choice = UINT64_MAX;
  NQ_TRY(nq_halves_init(&joiner->halves, host, plan));
  if (!(joiner->top = host->allocate(3 * slots * sizeof(uint64_t)))) return NQ_NOMEM;
  joiner->bottom = joiner->top + slots;
  joiner->spare = joiner->bottom + slots;
  return NQ_OK;
}

void nq_joiner_free(nq_joiner *joiner, nq_host *host) {
  nq_halves_free(&joiner->halves, host);
  host->release(joiner->top);
}

static nq_status join_halves(nq_joiner *joiner, nq_host *host, uint64_t top_columns,
                             uint64_t *pairs) {
  nq_halves *halves = &joiner->halves;
  uint64_t bottom_columns = top_columns ^ nq_first_bits(halves->plan->open);
  nq_masks tops = {joiner->top, 0}, bottoms = {joiner->bottom, 0};
  for (nq_half_reader top = nq_half_open(halves, NQ_TOP, top_columns); top.outer_columns;) {
    NQ_TRY(nq_half_read(halves, host, &top, &tops));
    nq_half_reader bottom = nq_half_open(halves, NQ_BOTTOM, bottom_columns);
    while (tops.count && bottom.outer_columns) {
      NQ_TRY(nq_half_read(halves, host, &bottom, &bottoms));
      NQ_TRY(nq_count_pairs(host, tops, bottoms, halves->diagonals.crossing, joiner->spare, pairs));
    }
  }
  return NQ_OK;
}

nq_status nq_join_unit(nq_joiner *joiner, nq_host *host, uint64_t unit, uint64_t *count) {
  const nq_join_plan *plan = joiner->halves.plan;
  *count = 0;
  if (nq_stopped(host, 50)) return NQ_STOPPED;
  if (joiner->middle_choice != unit / plan->column_sets) {
    joiner->middle_choice = unit / plan->column_sets;
    joiner->halves_are_stale = true;
    nq_place_middle(plan, joiner->middle_choice, &joiner->middle);
  }
  if (joiner->middle.weight == 0) return NQ_OK;

  uint64_t top_columns =
      nq_subset_at(&plan->binomials, plan->half_size[NQ_TOP], (uint32_t)(unit % plan->column_sets));
  uint64_t weight = nq_unit_weight(plan, &joiner->middle, top_columns);
  if (weight == 0) return NQ_OK;
  if (joiner->halves_are_stale) nq_halves_set_board(&joiner->halves, &joiner->middle.board);
  joiner->halves_are_stale = false;
  NQ_TRY(join_halves(joiner, host, top_columns, count));
  *count *= weight;
  return NQ_OK;
}
