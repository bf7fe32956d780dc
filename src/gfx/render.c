#include "gfx/render.h"

#include <stdlib.h>
#include <string.h>

#include "gfx/rect.h"
#include "gfx/turn.h"

enum {
    BAND_PIXELS = 192 * 1024, /* Three quarters of a second-level cache of 1 MB. */
    MOST_BANDS = 32,          /* Each reads the whole list, so this keeps the time linear. */
};

void renderer_free(Renderer *renderer)
{
    free(renderer->band.items);
    cull_free(&renderer->cull);
}

static Colour *row_of(const Frame *frame, int y)
{
    return frame->pixels + (ptrdiff_t)y * frame->pitch;
}

static void clear(const Frame *frame, ScreenRect band)
{
    for (int y = band.y; y < band.y + band.h; y++)
        memset(row_of(frame, y), 0, (size_t)band.w * sizeof(Colour));
}

static Colour straightened(Colour premultiplied)
{
    const unsigned alpha = colour_alpha(premultiplied);
    Colour straight = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        straight |= ((premultiplied >> shift & 0xff) * 255 + alpha / 2) / alpha << shift;
    return straight;
}

static void straighten(const Frame *frame, ScreenRect band)
{
    for (int y = band.y; y < band.y + band.h; y++)
        for (Colour *pixel = row_of(frame, y), *end = pixel + band.w; pixel < end; pixel++)
            if (colour_alpha(*pixel) != 0 && colour_alpha(*pixel) != 255)
                *pixel = straightened(*pixel);
}

/* The draws that show in `band`, clipped to it, or NULL when out of memory. */
static const DrawList *draws_in(Renderer *renderer, const Layout *layout, ScreenRect band)
{
    if (band.w >= layout->width && band.h == layout->height)
        return &layout->draws;
    renderer->band.count = 0;
    for (int i = 0; i < layout->draws.count; i++) {
        const Draw *draw = &layout->draws.items[i];
        const ScreenRect shown = draw->shown;
        if (shown.y >= band.y + band.h || shown.y + shown.h <= band.y || shown.x >= band.w)
            continue;
        Draw *part = draw_list_add(&renderer->band);
        if (!part)
            return NULL;
        *part = *draw;
        part->shown = screen_rect_shared(shown, band);
    }
    return &renderer->band;
}

static bool render_band(Renderer *renderer, const Layout *layout, const Frame *frame,
                        ScreenRect band)
{
    const Painter *painter = renderer->painter;
    Cull *cull = &renderer->cull;
    const Draw background = {.shown = band, .tint = layout->background};
    const DrawList *list = draws_in(renderer, layout, band);
    if (!list || !cull_find(cull, list, &background, frame))
        return false;

    const bool opaque = colour_alpha(layout->background) == 255;
    if (!opaque)
        clear(frame, band);
    painter->paint(&background, frame, cull_next(cull, &background, frame));
    for (int i = 0; i < list->count; i++) {
        const Draw *draw = &list->items[i];
        if (draw->angle != 0)
            turn_paint(draw, painter, frame);
        else
            painter->paint(draw, frame, draw_is_large(draw) ? cull_next(cull, draw, frame) : NULL);
    }
    if (!opaque)
        straighten(frame, band);
    return true;
}

static bool render_bands(Renderer *renderer, const Layout *layout, const Frame *frame)
{
    const int rows = int_max(BAND_PIXELS / frame->width, frame->height / MOST_BANDS + 1);
    for (int y = 0; y < frame->height; y += rows) {
        const ScreenRect band = {0, y, frame->width, int_min(rows, frame->height - y)};
        if (!render_band(renderer, layout, frame, band))
            return false;
    }
    return true;
}

/* A painter needs a whole column to work in, so this goes by way of a wider frame. */
static bool render_narrow(Renderer *renderer, const Layout *layout, const Frame *frame)
{
    const Frame wide = {calloc((size_t)frame->height, COLUMN_WIDTH * sizeof(Colour)), COLUMN_WIDTH,
                        frame->height, COLUMN_WIDTH};
    const bool rendered = wide.pixels && render_bands(renderer, layout, &wide);
    for (int y = 0; rendered && y < frame->height; y++)
        memcpy(row_of(frame, y), row_of(&wide, y), (size_t)frame->width * sizeof(Colour));
    free(wide.pixels);
    return rendered;
}

bool renderer_run(Renderer *renderer, const Layout *layout, Frame frame)
{
    frame.width = int_min(frame.width, layout->width);
    frame.height = int_min(frame.height, layout->height);
    if (frame.width <= 0 || frame.height <= 0)
        return true;
    if (frame.width < COLUMN_WIDTH)
        return render_narrow(renderer, layout, &frame);
    return render_bands(renderer, layout, &frame);
}
