/* From a list of draws to pixels: cull.h finds what can be seen, and a painter paints it. */
#pragma once

#include "gfx/cull.h"
#include "gfx/painter.h"

/* Returns false when out of memory. */
bool render(const DrawList *list, const Painter *painter, Cull *cull, Frame frame);
