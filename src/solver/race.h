/* Shortens a route. A field of runners sets off along its course, all in step; at each beat they
 * try every input, and those who are farthest on with the fewest presses go through. */
#pragma once

#include "solver/allowance.h"
#include "solver/solver.h"

/* Replaces the solution's route, which keeps to the beat, with one that is no worse. Running out of
 * memory, or being stopped, leaves it as it was. `horizon` is as for course_distance. */
[[nodiscard]] bool race_run(const Level *level, const SolveOptions *options, int horizon,
                            Allowance *allowance, Solution *solution, Error *error);
