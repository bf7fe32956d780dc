/* Which parts of large draws can be seen. The frame is divided into columns, and the draws are
 * visited from front to back, while each column remembers one span of rows that is hidden. */
#pragma once

#include <stddef.h>

#include "gfx/draw.h"
#include "gfx/pixels.h"

enum {
    COLUMN_WIDTH = 2 * MAX_LANES, /* Two cache lines. */
    SMALL_ART_WIDTH = 32,
    SMALL_DRAW_WIDTH = 128,
};

/* It starts as zero, and keeps its memory from frame to frame. */
typedef struct {
    Rows *spans;
    size_t count, capacity;
} Cull;

void cull_free(Cull *cull);

/* Looks through the list and then at `background`, a large draw that holds all the others.
 * Returns false when out of memory. */
bool cull_find(Cull *cull, const DrawList *list, const Draw *background, const Frame *frame);

/* The rows to paint in each of a large draw's columns. Ask for each draw once, back to front. */
const Rows *cull_next(Cull *cull, const Draw *draw, const Frame *frame);

/* Small draws hide large ones, but are painted whole: that costs less than finding what hides
 * them. */
static inline bool draw_is_large(const Draw *draw)
{
    return (draw->shown.w > SMALL_DRAW_WIDTH ||
            (draw->image && draw->image->width > SMALL_ART_WIDTH)) &&
           draw->angle == 0;
}

/* Columns are aligned in memory, so the first may start left of the frame. */
static inline int column_left(const Frame *frame, int column)
{
    return column * COLUMN_WIDTH - (int)((uintptr_t)frame->pixels / sizeof(Colour) % COLUMN_WIDTH);
}

/* `x` is not negative. */
static inline int column_at(const Frame *frame, int x)
{
    return (int)((unsigned)(x - column_left(frame, 0)) / COLUMN_WIDTH);
}
