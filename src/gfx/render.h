/* From a list of draws to pixels. The frame is taken a band at a time, so that painting over a
 * pixel finds it in the cache; in each band, cull.h finds what can be seen and a painter paints
 * it. */
#pragma once

#include "gfx/cull.h"
#include "gfx/painter.h"

/* Set `painter` and leave the rest zero: it is memory kept from frame to frame. */
typedef struct {
    const Painter *painter;
    DrawList band;
    Cull cull;
} Renderer;

void renderer_free(Renderer *renderer);

/* Returns false when out of memory. */
bool renderer_run(Renderer *renderer, const Layout *layout, Frame frame);
