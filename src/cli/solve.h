/* --solve: searches a level and says what came of it. */
#pragma once

#include "solver/solver.h"
#include "store/replay_file.h"

/* Solves the level and prints the verdict on standard output, under the name `path`. It shows
 * progress if standard error is a terminal, and stops at Ctrl-C once interrupt_defer has been
 * called. Free the solution even if it fails. */
bool solve_and_report(const Level *level, const char *path, SolveOptions options,
                      Solution *solution, Error *error);

/* Saves the route of a solved level as a replay. `levels` is the game's own folder of levels. */
bool solve_record(const Solution *solution, const Level *level, const LevelSource *source,
                  const char *path, const char *levels, Error *error);
