/* What moves by the clock, shown between ticks: travellers, their tracks and shots.
 * Each `clock` is the world's, with the fraction of a tick. */
#pragma once

#include "sim/world.h"
#include "view/canvas.h"

/* How far the thing is from where it was placed. */
WorldPoint motion_of_thing(const Thing *thing, double clock);

/* Each draws nothing for a thing that has none. */
void motion_draw_track(const Canvas *canvas, const Thing *thing);
void motion_draw_shot(const Canvas *canvas, const Thing *thing, double clock);
