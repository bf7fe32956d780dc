/* Draws at an angle. */
#pragma once

#include "gfx/painter.h"

/* The pixels of `clip` that `to` may touch once it is turned. */
ScreenRect turn_bounds(ScreenRect to, double angle, ScreenRect clip);

/* As a painter's `paint`. */
void turn_paint(const Draw *draw, const Painter *painter, const Frame *frame, ScreenRect area);
