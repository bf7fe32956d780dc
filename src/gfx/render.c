#include "gfx/render.h"

#include <stdlib.h>
#include <string.h>

static Colour *row_of(Frame frame, int y)
{
    return frame.pixels + (ptrdiff_t)y * frame.pitch;
}

static void clear(Frame frame)
{
    for (int y = 0; y < frame.height; y++)
        memset(row_of(frame, y), 0, (size_t)frame.width * sizeof(Colour));
}

static Colour straightened(Colour premultiplied)
{
    const unsigned alpha = colour_alpha(premultiplied);
    Colour straight = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        straight |= ((premultiplied >> shift & 0xff) * 255 + alpha / 2) / alpha << shift;
    return straight;
}

static void straighten(Frame frame)
{
    for (int y = 0; y < frame.height; y++)
        for (Colour *pixel = row_of(frame, y), *end = pixel + frame.width; pixel < end; pixel++)
            if (colour_alpha(*pixel) != 0 && colour_alpha(*pixel) != 255)
                *pixel = straightened(*pixel);
}

/* The frame holds every draw, and at least one column. */
static bool render_in_place(const DrawList *list, const Painter *painter, Cull *cull, Frame frame)
{
    const Draw background = {.shown = {0, 0, frame.width, frame.height},
                             .tint = list->background,
                             .mix = mix_for_fill(list->background)};
    if (!cull_find(cull, list, &background, &frame))
        return false;

    const bool opaque = colour_alpha(list->background) == 255;
    if (!opaque)
        clear(frame);
    painter->paint(cull->patches, cull->count, &frame);
    if (!opaque)
        straighten(frame);
    return true;
}

bool render(const DrawList *list, const Painter *painter, Cull *cull, Frame frame)
{
    frame.width = int_min(frame.width, list->width);
    frame.height = int_min(frame.height, list->height);
    if (frame.width <= 0 || frame.height <= 0)
        return true;
    const int width = int_max(list->width, COLUMN_WIDTH);
    if (frame.width == width && frame.height == list->height)
        return render_in_place(list, painter, cull, frame);

    const Frame larger = {calloc((size_t)list->height, (size_t)width * sizeof(Colour)), width,
                          list->height, width};
    const bool rendered = larger.pixels && render_in_place(list, painter, cull, larger);
    for (int y = 0; rendered && y < frame.height; y++)
        memcpy(row_of(frame, y), row_of(larger, y), (size_t)frame.width * sizeof(Colour));
    free(larger.pixels);
    return rendered;
}
