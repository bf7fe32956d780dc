/* Playing without display, sound, waiting or saved data. */
#pragma once

#include "cli/subject.h"

/* Plays to the goal, the end of the input or --ticks, writes the files that were asked for, and
 * prints the result line. */
[[nodiscard]] bool headless_run(const Subject *subject, const Options *options,
                                const DataFolders *folders, Error *error);

/* Prints the trace line, if it is due after this tick. */
void trace_tick(int every, const World *world, const Camera *camera);
