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
