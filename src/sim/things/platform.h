/* Moving platforms. Like ledges, they hold the player from above only. */
#pragma once

#include "sim/step.h"

/* Before the player moves: takes a rider along. Returns whether there was one. */
bool platform_carry(Step *step);

/* After: lands the player on a platform that its feet crossed. Returns whether it rides one. */
bool platform_catch(Step *step);
