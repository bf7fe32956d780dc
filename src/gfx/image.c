#include "gfx/image.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "gfx/pixels.h"
#include "gfx/rect.h"

/* Gathered from the alphas of any number of pixels. */
typedef struct {
    unsigned all, any, partial;
} Alphas;

constexpr Alphas NO_ALPHAS = {.all = 255};

static Alphas alphas_joined(Alphas a, Alphas b)
{
    return (Alphas){a.all & b.all, a.any | b.any, a.partial | b.partial};
}

static Alphas alphas_in(const Colour *pixels, int count)
{
    Alphas alphas = NO_ALPHAS;
    for (int i = 0; i < count; i++) {
        const unsigned alpha = colour_alpha(pixels[i]);
        alphas = alphas_joined(alphas, (Alphas){alpha, alpha, (alpha + 1) & 0xfe});
    }
    return alphas;
}

static Alphas survey_slice(Image *image, int x)
{
    const int width = int_min(SLICE_WIDTH, image->width - x);
    Slice slice = {.inked = {image->height, 0}};
    Alphas whole = NO_ALPHAS;
    Rows run = {};
    for (int y = 0; y < image->height; y++) {
        const Alphas row = alphas_in(image->pixels + (ptrdiff_t)y * image->width + x, width);
        whole = alphas_joined(whole, row);
        if (row.any)
            slice.inked = rows_joined(slice.inked, (Rows){y, y + 1});
        run = (Rows){row.all == 255 ? run.top : y + 1, y + 1};
        if (rows_count(run) > rows_count(slice.solid))
            slice.solid = run;
    }
    image->slices[x / SLICE_WIDTH] = slice;
    image->inked = rows_joined(image->inked, slice.inked);
    return whole;
}

static void survey(Image *image)
{
    Alphas alphas = NO_ALPHAS;
    image->inked = (Rows){image->height, 0};
    for (int x = 0; x < image->width; x += SLICE_WIDTH)
        alphas = alphas_joined(alphas, survey_slice(image, x));
    image->kind = alphas.partial ? IMAGE_TRANSLUCENT
                  : !alphas.any  ? IMAGE_EMPTY
                  : alphas.all   ? IMAGE_OPAQUE
                                 : IMAGE_CUT_OUT;
}

/* One allocation: the image, its slices, and its pixels with their margins. The pixels start on a
 * cache line, so that no row of a tile straddles two. */
static Image *image_clear(int width, int height)
{
    const size_t slices = (size_t)width / SLICE_WIDTH + 1;
    const size_t pixels = (size_t)width * (size_t)height + 4 * (size_t)MAX_LANES;
    Image *image = calloc(1, sizeof *image + slices * sizeof(Slice) + pixels * sizeof(Colour));
    if (!image)
        return nullptr;
    *image = (Image){.width = width, .height = height, .slices = (Slice *)(image + 1)};
    Colour *room = (Colour *)(image->slices + slices);
    image->pixels = room + (3 * (size_t)MAX_LANES - (uintptr_t)room / sizeof(Colour) % MAX_LANES);
    return image;
}

static Image *image_copy(const Colour *from, int from_width, int from_height, int pitch,
                         ScreenRect part)
{
    Image *image = image_clear(int_max(part.w, 0), int_max(part.h, 0));
    if (!image)
        return nullptr;
    const ScreenRect inside = screen_rect_shared(part, (ScreenRect){0, 0, from_width, from_height});
    for (ptrdiff_t y = inside.y; y < inside.y + inside.h; y++)
        memcpy(image->pixels + (y - part.y) * part.w + ((ptrdiff_t)inside.x - part.x),
               from + y * pitch + inside.x, (size_t)inside.w * sizeof(Colour));
    survey(image);
    return image;
}

Image *image_create(const Colour *pixels, int width, int height, int pitch)
{
    return image_copy(pixels, width, height, pitch, (ScreenRect){0, 0, width, height});
}

Image *image_cut(const Image *image, int x, int y, int w, int h)
{
    return image_copy(image->pixels, image->width, image->height, image->width,
                      (ScreenRect){x, y, w, h});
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
