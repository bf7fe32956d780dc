/* Finds what is walled in. The player's box moves only through cells that are not ground, a shut
 * lock or a shut door, so what no chain of such cells leads to is out of reach however one plays.
 */
#pragma once

#include "level/level.h"
#include "solver/allowance.h"

/* Adds each thing that is walled in, or none if memory is short. */
void enclosure_find(const Level *level, Allowance *allowance, ThingBits walled_in);
