/* A draw made ready for a painter: which pixel goes where, and how it is mixed in. */
#pragma once

#include <stddef.h>

#include "gfx/draw.h"

typedef enum {
    MIX_COPY,
    MIX_CUT_OUT,
    MIX_BLEND,
    MIX_TINT, /* And then blend. */
    MIX_GLOW, /* Tinted too. */
} Mix;

/* A walk through an image along one of the screen's axes, in fixed point. */
enum { WALK_FRACTION_BITS = 32 };

typedef struct {
    int origin;    /* Where on the screen it starts. */
    int stride;    /* From one of the image's pixels to the next, in memory. */
    uint64_t step; /* The image's pixels per screen pixel. */
} Walk;

typedef struct {
    const Colour *corner; /* The pixel that shows at the top left; NULL for a fill. */
    Walk across, down;
    Mix mix;
    Colour tint;
} Brush;

/* Takes no notice of the angle. */
Brush brush_from_draw(const Draw *draw);

/* How far the walk has come at the centre of screen pixel `at`. */
static inline uint64_t walk_position(Walk walk, int at)
{
    return (uint64_t)(at - walk.origin) * walk.step + walk.step / 2;
}

/* From the corner to the pixel at `position`, in memory. */
static inline ptrdiff_t walk_offset(Walk walk, uint64_t position)
{
    return (ptrdiff_t)(position >> WALK_FRACTION_BITS) * walk.stride;
}
