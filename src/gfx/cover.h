/* Which pixels are hidden: the frame is divided into columns, with a bit for each of their rows. */
#pragma once

#include <stddef.h>

#include "base/geometry.h"
#include "gfx/frame.h"
#include "gfx/pixels.h"

constexpr int COLUMN_WIDTH = 2 * MAX_LANES; /* Two cache lines. */

/* It starts as zero, and keeps its memory from frame to frame. */
typedef struct {
    uint64_t *words; /* Column by column, from the top down. */
    size_t capacity;
    size_t column_words;
    int width;
    int overhang; /* Columns are aligned in memory, so the first may start left of the frame. */
} Cover;

void cover_free(Cover *cover);

/* Nothing is hidden at first. Returns false when out of memory. */
bool cover_begin(Cover *cover, const Frame *frame);

/* Hides the columns that `wall` spans from side to side. It lies within the frame. */
void cover_hide(Cover *cover, ScreenRect wall);

/* The first of `rows` that show in the column with `x` in it, or none if all are hidden. They may
 * include a few that are hidden, where going round those would cost more than painting them. */
Rows cover_first_open(const Cover *cover, int x, Rows rows);

/* Where the column with `x` in it ends, which may be beyond the frame. */
static inline int cover_column_end(const Cover *cover, int x)
{
    return ((x + cover->overhang) | (COLUMN_WIDTH - 1)) + 1 - cover->overhang;
}
