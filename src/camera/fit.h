/* Zoom-to-fit. */
#pragma once

#include "base/geometry.h"

/* The zoom at which both points are well inside a view that is centred between them. */
double fit_zoom(WorldPoint a, WorldPoint b);

/* Whether that zoom leaves the game large enough to play. A fit that is `in_use` goes further
 * than a new one, so that it does not come and go at the limit. */
bool fit_is_possible(WorldPoint a, WorldPoint b, bool in_use);

/* The zoom at which all of `frame` shows. */
double fit_frame_zoom(Box frame);
