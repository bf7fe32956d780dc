/* The renderer's specification: each draw, a pixel at a time, with no tricks. */
#pragma once

#include "gfx/scene.h"

typedef struct {
    const Image *image; /* nullptr fills with the style's tint. */
    ScreenRect to, clip;
    Style style;
} ReferenceDraw;

void reference_render(Frame frame, Colour background, const ReferenceDraw *draws, int count);
