/* A scene's list, as the renderer reads it. */
#pragma once

#include "gfx/scene.h"

typedef struct {
    const Image *image; /* NULL for a fill. */
    ScreenRect to;
    ScreenRect shown; /* The pixels that it may change: clipped, and never none. */
    Colour tint;      /* With the fade in it; white changes nothing. A fill's colour. */
    uint8_t flip;
    bool glow;
    double angle;
} Draw;

typedef struct {
    Draw *items; /* Back to front. */
    int count;
    int width, height;
    Colour background;
} DrawList;

const DrawList *scene_list(const Scene *scene);

/* The pixels in both. Where there are none, its width or height is not positive. */
static inline ScreenRect screen_rect_shared(ScreenRect a, ScreenRect b)
{
    const int x = int_max(a.x, b.x);
    const int y = int_max(a.y, b.y);
    const int64_t w = (int64_t)a.x + a.w - x;
    const int64_t h = (int64_t)a.y + a.h - y;
    if (w <= 0 || h <= 0)
        return (ScreenRect){0};
    return (ScreenRect){x, y, int_min((int)w, b.x + b.w - x), int_min((int)h, b.y + b.h - y)};
}
