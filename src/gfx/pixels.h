/* Inside an image: for the renderer alone. */
#pragma once

#include "base/numbers.h"
#include "gfx/image.h"

/* The most pixels in a vector. That many may be read before the first pixel and after the last. */
enum { MAX_LANES = 16 };

/* Rows from `top` up to `bottom`: none, unless `top` is the smaller. */
typedef struct {
    int top, bottom;
} Span;

/* What a slice of an image holds. Slices are SLICE_WIDTH columns each, from the left. */
typedef struct {
    Span inked; /* All is clear outside these rows. */
    Span solid; /* All is opaque in these. */
} Slice;

enum { SLICE_WIDTH = 8 };

struct Image {
    int width, height;
    ImageKind kind;
    Colour *pixels;
    Slice *slices;
};

static inline int span_height(Span span)
{
    return span.bottom - span.top;
}

static inline Span span_shared(Span a, Span b)
{
    return (Span){int_max(a.top, b.top), int_min(a.bottom, b.bottom)};
}

/* From the higher top to the lower bottom. */
static inline Span span_joined(Span a, Span b)
{
    return (Span){int_min(a.top, b.top), int_max(a.bottom, b.bottom)};
}
