/* What the view, the camera and the solver may ask about things. */
#pragma once

#include "sim/world.h"

constexpr int CRUMBLE_TICKS = 30; /* From the first touch until a block gives way. */
constexpr int REGROW_TICKS = 150; /* From the first touch until it is back. */
constexpr int SHOT_WARNING = 30;  /* Ticks for which a spitter swells before it shoots. */
constexpr int SHOT_SIZE = 6;

/* How far the thing is from where it was placed, when the world's clock reads `clock`. */
static inline FixedPoint thing_offset(const Thing *thing, int clock)
{
    return route_offset(&thing->route, clock + thing->phase);
}

Box thing_box(const Thing *thing, int clock);

/* The ticks after which its motion and shots repeat; 1 for a thing that does neither. */
int thing_period(const Thing *thing);

/* False once it is taken, beaten, opened or crumbled. */
bool thing_is_present(const World *world, const Level *level, int id);

/* Whether the player can neither pass nor fall through it just now. */
bool thing_is_solid(const World *world, const Level *level, int id);

/* Ticks since a crumbling block was first touched, or -1 if it is whole. */
int crumble_age(const World *world, int id);

/* Ticks since the spitter last shot: from 0 to its period. */
int spitter_age(const Thing *spitter, int clock);

/* The middle of its shot, if one is in the air. */
bool spitter_shot(const Thing *spitter, int clock, FixedPoint *middle);

/* The part of a cell of spikes that hurts. */
Box spikes_box(const Level *level, Cell cell);
