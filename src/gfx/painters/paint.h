/* The one painter, for any width of vector. The compiler makes a function of it for each Way. */
#pragma once

#include "gfx/painter.h"
#include "gfx/painters/pass.h"
#include "gfx/turn.h"

/* Paints one pass of the patch, from `left` on, and returns where it ends. It leaves out the clear
 * rows at the top and bottom of the art. */
KERNEL int paint_from(const Patch *patch, const Frame *frame, int left, Way way)
{
    const Draw *draw = patch->draw;
    const Job job = {way.fetch == FETCH_PLAIN ? brush_from_plain(draw) : brush_from_draw(draw),
                     *frame};
    const ScreenRect area = patch->area;
    Rows span = {area.y, area.y + area.h};
    if (way.mix != MIX_COPY && way.fetch != FETCH_FILL && way.fetch != FETCH_FAR) {
        span = rows_on_screen(draw, &job.brush, draw->image->inked, span);
        if (rows_count(span) == 0)
            return area.x + area.w;
    }
    return paint_widest(&job, left, area.x + area.w, span, way);
}

// clang-format off
#define EACH_MIX(DO, fetch) \
    DO(fetch, COPY) DO(fetch, CUT_OUT) DO(fetch, BLEND) \
    DO(fetch, TINTED_CUT_OUT) DO(fetch, TINTED_BLEND) DO(fetch, TINTED_GLOW)
#define EACH_WAY(DO) \
    DO(FILL, COPY) DO(FILL, BLEND) \
    EACH_MIX(DO, PLAIN) EACH_MIX(DO, CLOSE) EACH_MIX(DO, NEAR) EACH_MIX(DO, FAR)
// clang-format on

typedef int PaintFrom(const Patch *patch, const Frame *frame, int left);

#define DEFINE_WAY(how, with)                                                                \
    TARGET static int paint_##how##_##with(const Patch *patch, const Frame *frame, int left) \
    {                                                                                        \
        return paint_from(patch, frame, left, (Way){FETCH_##how, MIX_##with, .abreast = 1}); \
    }
#define LIST_WAY(how, with) [FETCH_##how][MIX_##with] = paint_##how##_##with,

EACH_WAY(DEFINE_WAY)

static PaintFrom *const WAYS[][MIX_TURNED] = {EACH_WAY(LIST_WAY)};

/* Whether the art under any one stripe is within the reach of `fetch`. */
static inline bool in_reach(const Draw *draw, Fetch fetch)
{
    return (int64_t)draw->image->width * (LANES - 1) <=
           (int64_t)draw->to.w * (fetch_reach(fetch) - 1);
}

static inline Fetch fetch_for(const Draw *draw)
{
    if (!draw->image)
        return FETCH_FILL;
    if (draw_is_plain(draw))
        return FETCH_PLAIN;
    if (draw->flip & FLIP_DIAGONAL)
        return FETCH_FAR;
    return in_reach(draw, FETCH_CLOSE)  ? FETCH_CLOSE
           : in_reach(draw, FETCH_NEAR) ? FETCH_NEAR
                                        : FETCH_FAR;
}

static void paint(const Patch patches[], size_t count, const Frame *frame)
{
    while (count--) {
        const Patch *patch = &patches[count];
        const Draw *draw = patch->draw;
        if (draw->mix == MIX_TURNED) {
            turn_paint(draw, paint, frame);
            continue;
        }
        PaintFrom *const way = WAYS[fetch_for(draw)][draw->mix];
        for (int left = patch->area.x, right = left + patch->area.w; left < right;)
            left = way(patch, frame, left);
    }
}
