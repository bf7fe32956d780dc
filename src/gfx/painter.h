/* The inner loops, one set for each kind of processor. All give the same pixels. */
#pragma once

#include <stddef.h>

#include "gfx/draw.h"

/* Paints the patches, from the last to the first. The frame is at least one column wide, and its
 * alpha is premultiplied. */
typedef void Paint(const Patch patches[], size_t count, const Frame *frame);

typedef struct {
    const char *name;
    bool (*runs_here)();
    Paint *paint;
} Painter;

extern const Painter PAINTER_AVX512, PAINTER_AVX2, PAINTER_PORTABLE;

/* The painters that this processor runs, from the fastest at 0. nullptr after the last. */
const Painter *painter_available(int rank);

/* A scene starts with the fastest. */
void scene_use_painter(Scene *scene, const Painter *painter);
