/* What the enemies share. */
#pragma once

#include "sim/step.h"

/* Hurts if `danger` overlaps the player's heart, unless the enemy is out of view. */
void enemy_strike(Step *step, int id, Box danger);

/* Hurts the player, unless it comes down on the enemy's back: then it bounces, and this returns
 * true. */
bool enemy_meet_from_above(Step *step, int id);

/* Hurts the player from any side. */
void enemy_meet(Step *step, int id);

/* Beats each enemy whose footing includes the cell that has just been dug. */
void enemies_undermine(Step *step, Box dug);
