// How far a sampler's chances are from equal.
#ifndef SKEW_H
#define SKEW_H

#include "core/draws/sample.h"

// The share of the weight that lies above the sampler's cap, in this many draws that the cap was
// not made from. No set of boards has a chance that is further than this from its fair one.
double measure_skew(const nq_sampler *sampler, int draws);

#endif
