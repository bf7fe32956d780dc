/* The reports of --play that are about movement. Each presses buttons in a small level and
 * measures what world_step does. */
#pragma once

#include "cli/options.h"

/* `report` is REPORT_APEX or a later one. */
[[nodiscard]] bool report_physics(FILE *out, Report report, Error *error);
