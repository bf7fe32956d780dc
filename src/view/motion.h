/* What moves by the clock, shown between ticks: travellers, their tracks and shots.
 * Each `clock` is the world's, with the fraction of a tick. */
#pragma once

#include "sim/world.h"
#include "view/canvas.h"

/* How far the thing is from where it was placed. */
WorldPoint motion_of_thing(const Thing *thing, double clock);

/* Of those that are platforms. A train of them has its track drawn once. */
void motion_draw_tracks(const Canvas *canvas, const Level *level, const ThingList *things);

/* Draws nothing for a thing that has none. */
void motion_draw_shot(const Canvas *canvas, const Thing *thing, double clock);
