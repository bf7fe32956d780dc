/* Inside an image: for the renderer alone. */
#pragma once

#include "gfx/image.h"

/* The most pixels in a vector. That many may be read before the first pixel and after the last. */
enum { MAX_LANES = 16 };

struct Image {
    int width, height;
    ImageKind kind;
    Colour *pixels;
};
