/* A draw made ready for a painter: which pixel goes where. */
#pragma once

#include <stddef.h>

#include "gfx/draw.h"
#include "gfx/pixels.h"

constexpr int WALK_FRACTION_BITS = 32;

/* A walk through an image along one of the screen's axes, in fixed point. */
typedef struct {
    int origin;    /* Where on the screen it starts. */
    int stride;    /* From one of the image's pixels to the next, in memory. */
    uint64_t step; /* The image's pixels per screen pixel. */
} Walk;

typedef struct {
    const Colour *corner; /* The pixel that shows at the top left; nullptr for a fill. */
    Walk across, down;
    int repeat; /* The screen's rows for each of the image's, if that is a whole number, or 0. */
    Colour tint;
} Brush;

/* The step is a hair short, so a walk never leaves the image, and a centre that falls exactly
 * between two pixels takes the first. */
static inline Walk walk_over(int pixels, int stride, int origin, int length)
{
    const uint64_t distance = ((uint64_t)pixels << WALK_FRACTION_BITS) - 1;
    return (Walk){origin, stride, length == pixels ? UINT32_MAX : distance / (uint64_t)length};
}

/* How far the walk has come at the centre of screen pixel `at`. */
static inline uint64_t walk_position(Walk walk, int at)
{
    return (uint64_t)(at - walk.origin) * walk.step + walk.step / 2;
}

/* How many whole pixels of the image lie before `position`. */
static inline int walk_pixel(uint64_t position)
{
    return (int)(position >> WALK_FRACTION_BITS);
}

/* From the corner to the pixel at `position`, in memory. */
static inline ptrdiff_t walk_offset(Walk walk, uint64_t position)
{
    return (ptrdiff_t)walk_pixel(position) * walk.stride;
}

/* As brush_from_draw for a plain draw, in fewer steps. */
static inline Brush brush_from_plain(const Draw *draw)
{
    return (Brush){draw->image->pixels, walk_over(1, 1, draw->to.x, 1),
                   walk_over(1, draw->image->width, draw->to.y, 1), 1, draw->tint};
}

/* Takes no notice of the angle. */
[[gnu::always_inline]] static inline Brush brush_from_draw(const Draw *draw)
{
    Brush brush = {.tint = draw->tint};
    const Image *image = draw->image;
    if (!image)
        return brush;

    const ScreenRect to = draw->to;
    const bool swap = draw->flip & FLIP_DIAGONAL;
    const int columns = swap ? image->height : image->width;
    const int rows = swap ? image->width : image->height;
    brush.across = walk_over(columns, swap ? image->width : 1, to.x, to.w);
    brush.down = walk_over(rows, swap ? 1 : image->width, to.y, to.h);
    brush.repeat = to.h == rows ? 1 : to.h % rows ? 0 : to.h / rows;
    brush.corner = image->pixels;
    if (draw->flip & FLIP_X) {
        brush.corner += (ptrdiff_t)(columns - 1) * brush.across.stride;
        brush.across.stride *= -1;
    }
    if (draw->flip & FLIP_Y) {
        brush.corner += (ptrdiff_t)(rows - 1) * brush.down.stride;
        brush.down.stride *= -1;
    }
    return brush;
}

/* How many of the draw's rows lie above the brush's `row`. */
static inline int rows_above(const Brush *brush, int row)
{
    if (brush->repeat)
        return row * brush->repeat;
    const uint64_t step = brush->down.step;
    const uint64_t rows = (((uint64_t)row << WALK_FRACTION_BITS) + (step - 1) / 2) / step;
    return rows < INT32_MAX ? (int)rows : INT32_MAX; /* A long walk falls behind. */
}

/* Those of the screen's `rows` that a span of the image's rows falls on. They must be the draw's.
 * Not for a diagonal flip. */
static inline Rows rows_on_screen(const Draw *draw, const Brush *brush, Rows span, Rows rows)
{
    const int height = draw->image->height;
    if (draw->flip & FLIP_Y)
        span = (Rows){height - span.bottom, height - span.top};
    const int origin = brush->down.origin;
    span = rows_shared((Rows){rows_above(brush, span.top), rows_above(brush, span.bottom)},
                       (Rows){rows.top - origin, rows.bottom - origin});
    return rows_count(span) > 0 ? (Rows){origin + span.top, origin + span.bottom} : (Rows){};
}

/* Whether a draw of an image is at the image's own size, and not flipped. */
static inline bool draw_is_plain(const Draw *draw)
{
    return !draw->flip && draw->to.w == draw->image->width && draw->to.h == draw->image->height;
}
