/* A scene's list, as the renderer reads it. */
#pragma once

#include "base/array.h"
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
    int most; /* The largest that `count` has been: it may go back to 0 and keep the memory. */
} DrawList;

/* All that a picture is rendered from. */
typedef struct {
    int width, height;
    Colour background;
    DrawList draws;
} Layout;

const Layout *scene_layout(const Scene *scene);

/* Room for one more at the end, or NULL when out of memory. */
static inline Draw *draw_list_add(DrawList *list)
{
    if (list->count == list->most) {
        Draw *items = array_grow(list->items, list->most, sizeof *items);
        if (!items)
            return NULL;
        list->items = items;
        list->most++;
    }
    return &list->items[list->count++];
}
