/* The search for any route at all. It tries first the states that seem nearest and least like
 * those already seen, but in the end it tries every one that differs at the finest grain. */
#pragma once

#include "solver/allowance.h"
#include "solver/solver.h"

/* Fills a zeroed solution whose `visited` has been allocated. `exact` tells places apart to the
 * unit, which takes some twenty times the states. */
bool search_run(const Level *level, const SolveOptions *options, bool exact, Allowance *allowance,
                Solution *solution, Error *error);
