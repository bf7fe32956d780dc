#include "gfx/image.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "gfx/pixels.h"

static ImageKind classify(const Colour *pixels, size_t count)
{
    Colour all = COLOUR_WHITE;
    Colour any = COLOUR_CLEAR;
    unsigned partial = 0;
    for (size_t i = 0; i < count; i++) {
        all &= pixels[i];
        any |= pixels[i];
        partial |= (colour_alpha(pixels[i]) + 1) & 0xfe;
    }
    if (partial)
        return IMAGE_TRANSLUCENT;
    if (colour_alpha(any) == 0)
        return IMAGE_EMPTY;
    return colour_alpha(all) == 0 ? IMAGE_CUT_OUT : IMAGE_OPAQUE;
}

static Image *image_clear(int width, int height)
{
    const size_t count = (size_t)width * (size_t)height + 2 * (size_t)MAX_LANES;
    Image *image = calloc(1, sizeof *image + count * sizeof(Colour));
    if (image)
        *image = (Image){width, height, IMAGE_EMPTY, (Colour *)(image + 1) + MAX_LANES};
    return image;
}

Image *image_create(const Colour *pixels, int width, int height, int pitch)
{
    Image *image = image_clear(width, height);
    if (!image)
        return NULL;
    for (long y = 0; y < height; y++)
        memcpy(image->pixels + y * width, pixels + y * pitch, (size_t)width * sizeof(Colour));
    image->kind = classify(image->pixels, (size_t)width * (size_t)height);
    return image;
}

Image *image_cut(const Image *image, int x, int y, int w, int h)
{
    Image *part = image_clear(w, h);
    if (!part)
        return NULL;
    for (int row = 0; row < h; row++)
        for (int column = 0; column < w; column++)
            part->pixels[(long)row * w + column] = image_pixel(image, x + column, y + row);
    part->kind = classify(part->pixels, (size_t)w * (size_t)h);
    return part;
}

void image_free(Image *image)
{
    free(image);
}

int image_width(const Image *image)
{
    return image->width;
}

int image_height(const Image *image)
{
    return image->height;
}

ImageKind image_kind(const Image *image)
{
    return image->kind;
}

Colour image_pixel(const Image *image, int x, int y)
{
    const bool inside = x >= 0 && y >= 0 && x < image->width && y < image->height;
    return inside ? image->pixels[(long)y * image->width + x] : COLOUR_CLEAR;
}
