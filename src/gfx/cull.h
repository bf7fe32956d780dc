/* Which parts of the draws can be seen. They are visited from front to back, and what is opaque in
 * each goes into a cover that hides those behind it. */
#pragma once

#include "gfx/cover.h"
#include "gfx/draw.h"

/* It starts as zero, and keeps its memory from frame to frame. */
typedef struct {
    Cover cover;
    Patch *patches; /* Front to back. */
    size_t count, capacity;
} Cull;

void cull_free(Cull *cull);

/* Finds the patches to paint of the list's draws and of `background`, which fills the frame.
 * Returns false when out of memory. */
bool cull_find(Cull *cull, const DrawList *list, const Draw *background, const Frame *frame);
