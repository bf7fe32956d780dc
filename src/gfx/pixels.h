/* Inside an image: for the renderer alone. */
#pragma once

#include "base/numbers.h"
#include "gfx/image.h"

/* The most pixels in a vector. That many may be read before the first pixel and after the last, and
 * as many again may be prefetched before those. */
constexpr int MAX_LANES = 16;

/* Rows from `top` up to `bottom`: none, unless `top` is the smaller. */
typedef struct {
    int top, bottom;
} Rows;

/* What a slice of an image holds. Slices are SLICE_WIDTH columns each, from the left. */
typedef struct {
    Rows inked; /* All is clear outside these rows. */
    Rows solid; /* All is opaque in these. */
} Slice;

constexpr int SLICE_WIDTH = 8;

struct Image {
    int width, height;
    ImageKind kind;
    Rows inked; /* All is clear outside these rows. */
    Colour *pixels;
    Slice *slices;
};

static inline int rows_count(Rows span)
{
    return span.bottom - span.top;
}

static inline Rows rows_shared(Rows a, Rows b)
{
    return (Rows){int_max(a.top, b.top), int_min(a.bottom, b.bottom)};
}

/* From the higher top to the lower bottom. */
static inline Rows rows_joined(Rows a, Rows b)
{
    return (Rows){int_min(a.top, b.top), int_max(a.bottom, b.bottom)};
}
