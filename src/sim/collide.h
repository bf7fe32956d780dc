/* What stands in the player's way, and moving the player until it meets something. */
#pragma once

#include "sim/step.h"

/* Whether the player's box, moved by so many units, would overlap anything solid. */
bool collide_blocked(const Step *step, int dx, int dy);

/* Whether the player stands on something that stays put: a solid or a ledge. */
bool collide_supported(const Step *step);

/* Whether there is a wall to kick within `reach` on that side. The level's edges are not one. */
bool collide_wall(const Step *step, int side, int reach);

/* Each moves a unit at a time, so that nothing is ever passed through, and returns false if the
 * player was stopped. Going across climbs slopes and keeps to them on the way down; going up
 * slips round corners. */
bool collide_move_x(Step *step, Fixed distance);
bool collide_move_y(Step *step, Fixed distance);
