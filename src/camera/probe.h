/* Where the player's way up or down will end. Each looks at a few cells near the player, and
 * answers with the height that the player's centre would have there. */
#pragma once

#include "camera/sight.h"

/* The first footing within `depth` below, on the player's present course or beside it; or the
 * height at that depth. A player who is `digging` gets no footing from earth. */
double probe_floor(const Sight *sight, double depth, bool digging);

/* The ground `ahead` units to the side, if a slope leads there; or the player's own height. */
double probe_slope(const Sight *sight, double ahead);

/* How far the ladder or wind that the player is in goes on, up to `reach`; up is negative. */
double probe_column(const Sight *sight, Tile tile, double reach);

/* The same for the platform that the player rides. */
double probe_lift(const Sight *sight, double reach);

/* Not a height: the distance from the player's box to a block on that side, up to `reach`. */
double probe_wall(const Sight *sight, Direction side, double reach);

/* The top of the present rise, if jump stays held. */
double probe_apex(const Sight *sight);

/* The tile at the player's centre. */
Tile probe_tile(const Sight *sight);
