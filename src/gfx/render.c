#include "gfx/render.h"

#include <stdlib.h>

#include "gfx/pixels.h"
#include "gfx/turn.h"

static Colour straightened(Colour colour)
{
    const unsigned alpha = colour_alpha(colour);
    if (alpha == 0 || alpha == 255)
        return colour;
    Colour straight = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        straight |= ((colour >> shift & 0xff) * 255 + alpha / 2) / alpha << shift;
    return straight;
}

static void paint(const Draw *draw, const Painter *painter, const Frame *frame, ScreenRect window)
{
    const ScreenRect area = screen_rect_shared(draw->shown, window);
    if (area.w <= 0 || area.h <= 0)
        return;
    const Brush brush = brush_from_draw(draw);
    if (draw->angle == 0)
        painter->paint(&brush, frame, area);
    else
        turn_paint(draw, painter, frame, area);
}

bool render(const DrawList *list, const Painter *painter, Frame frame)
{
    const ScreenRect all = {0, 0, int_min(frame.width, list->width),
                            int_min(frame.height, list->height)};
    if (all.w <= 0 || all.h <= 0)
        return true;
    Frame canvas = frame;
    if (frame.width < MAX_LANES) {
        canvas =
            (Frame){calloc((size_t)all.h, MAX_LANES * sizeof(Colour)), MAX_LANES, all.h, MAX_LANES};
        if (!canvas.pixels)
            return false;
    }
    painter->paint(&(Brush){.mix = MIX_COPY}, &canvas, all);
    paint(&(Draw){.shown = all, .tint = list->background}, painter, &canvas, all);
    for (int i = 0; i < list->count; i++)
        paint(&list->items[i], painter, &canvas, all);
    if (canvas.pixels != frame.pixels || colour_alpha(list->background) != 255)
        for (ptrdiff_t y = 0; y < all.h; y++)
            for (int x = 0; x < all.w; x++)
                frame.pixels[y * frame.pitch + x] =
                    straightened(canvas.pixels[y * canvas.pitch + x]);
    if (canvas.pixels != frame.pixels)
        free(canvas.pixels);
    return true;
}
