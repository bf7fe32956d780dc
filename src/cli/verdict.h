/* What a search came to, in words. */
#pragma once

#include "solver/solver.h"

/* Each line goes to standard output, and starts with `path`. */
void verdict_print(const Level *level, const char *path, const Solution *solution,
                   const SolveOptions *options);
