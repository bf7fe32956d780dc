/* Pixels to draw on. */
#pragma once

#include "gfx/colour.h"

/* The caller owns the pixels, which may be a part of something larger, such as a window. */
typedef struct {
    Colour *pixels;
    int width, height;
    int pitch; /* From one row to the next, in pixels. */
} Frame;
