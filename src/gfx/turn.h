/* Draws at an angle. */
#pragma once

#include "gfx/painter.h"

/* The pixels of `clip` that `to` may touch once it is turned. */
ScreenRect turn_bounds(ScreenRect to, double angle, ScreenRect clip);

/* Paints all that `draw` shows. */
void turn_paint(const Draw *draw, Paint *paint, const Frame *frame);
