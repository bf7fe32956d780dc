/* From a list of draws to pixels. */
#pragma once

#include "gfx/painter.h"

/* Returns false when out of memory. */
bool render(const DrawList *list, const Painter *painter, Frame frame);
