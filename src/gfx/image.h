/* Pictures to draw from. An image never changes once made. */
#pragma once

#include "gfx/colour.h"

typedef struct Image Image;

typedef enum {
    IMAGE_EMPTY,       /* Every pixel is clear. */
    IMAGE_OPAQUE,      /* Every pixel hides what is behind it. */
    IMAGE_CUT_OUT,     /* Each pixel is one or the other. */
    IMAGE_TRANSLUCENT, /* Some pixel is neither. */
} ImageKind;

/* Copies the pixels, whose rows are `pitch` pixels apart. Returns nullptr when out of memory. */
Image *image_create(const Colour *pixels, int width, int height, int pitch);

/* A part of `image` as an image of its own: a frame or a tile. Whatever lies outside `image` is
 * clear. Returns nullptr when out of memory. */
Image *image_cut(const Image *image, int x, int y, int w, int h);

/* Accepts nullptr. */
void image_free(Image *image);

int image_width(const Image *image);
int image_height(const Image *image);
ImageKind image_kind(const Image *image);

/* Clear outside the image. */
Colour image_pixel(const Image *image, int x, int y);
