/* What the player does with a tick. Private to the simulation. */
#pragma once

#include "sim/step.h"

/* Everything below, in order, and then the motion. */
void player_move(Step *step);

/* Each of these sets the velocity, or the state, from the buttons. */
void move_run(Step *step);
void move_fall(Step *step);
void move_jump(Step *step);
void move_dig(Step *step);

/* Takes hold of a ladder, climbs it or lets go. Returns whether the player is on one. */
bool move_climb(Step *step);

/* Adds what arrow tiles do. Returns whether an updraught has taken over from gravity. */
bool move_in_wind(Step *step);
