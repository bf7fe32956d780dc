/* The search for any route at all. It tries first the states that seem nearest and least like
 * those already seen, but in the end it tries every one that differs at the finest grain. */
#pragma once

#include "solver/allowance.h"
#include "solver/likeness.h"
#include "solver/solver.h"

/* Fills a solution that has no route yet, and whose `visited` has been allocated. What it has
 * `ruled_out` is pursued only for as long as the search gets nearer. */
[[nodiscard]] bool search_run(const Level *level, const SolveOptions *options, Scrutiny scrutiny,
                              Allowance *allowance, Solution *solution, Error *error);
