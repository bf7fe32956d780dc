/* The inner loops, one set for each kind of processor. All give the same pixels. */
#pragma once

#include "gfx/brush.h"

typedef struct {
    const char *name;
    bool (*runs_here)(void);

    /* Paints `area`, which lies in the draw and in the frame. The frame is at least MAX_LANES
     * wide, and its alpha is premultiplied. */
    void (*paint)(const Brush *brush, const Frame *frame, ScreenRect area);
} Painter;

extern const Painter PAINTER_AVX512, PAINTER_AVX2, PAINTER_PORTABLE;

/* The painters that this processor runs, from the fastest at 0. NULL after the last. */
const Painter *painter_available(int rank);

/* A scene starts with the fastest. */
void scene_use_painter(Scene *scene, const Painter *painter);
