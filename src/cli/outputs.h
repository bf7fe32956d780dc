/* The files that --record, --screenshot and --render-map will write. */
#pragma once

#include "cli/options.h"

/* Call it before the work starts. It refuses a file that cannot be written, one that the run
 * reads (`level` may be zeroed), and an old file of another kind, such as a level. */
[[nodiscard]] bool outputs_check(const Options *options, const Level *level, Error *error);
