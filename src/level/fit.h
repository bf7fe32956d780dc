/* Fits the start and the things to the walls and floors round them. */
#pragma once

#include "level/level.h"

/* Gives each thing its facing, beat, range and reach, and makes sure that the player has room at
 * the start and at each checkpoint. The index must list the solid things and no others. */
[[nodiscard]] bool level_fit(Level *level, Error *error);
