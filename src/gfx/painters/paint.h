/* The one painter, for any width of vector. The compiler makes a function of it for each Way. */
#pragma once

#include "gfx/painter.h"
#include "gfx/painters/pass.h"
#include "gfx/turn.h"

/* Leaves out the clear rows at the top and bottom of the art. */
KERNEL void paint_patch(const Patch *patch, const Frame *frame, Way way)
{
    const Draw *draw = patch->draw;
    const Job job = {way.fetch == FETCH_PLAIN ? brush_from_plain(draw) : brush_from_draw(draw),
                     *frame};
    const ScreenRect area = patch->area;
    Rows span = {area.y, area.y + area.h};
    if (way.mix != MIX_COPY && (way.fetch == FETCH_PLAIN || way.fetch == FETCH_NEAR)) {
        span = rows_shared(span, rows_on_screen(draw, &job.brush, draw->image->inked));
        if (rows_count(span) <= 0)
            return;
    }
    paint_area(&job, area.x, area.x + area.w, span, way);
}

// clang-format off
#define EACH_MIX(DO, fetch) \
    DO(fetch, COPY) DO(fetch, CUT_OUT) DO(fetch, BLEND) \
    DO(fetch, TINTED_CUT_OUT) DO(fetch, TINTED_BLEND) DO(fetch, TINTED_GLOW)
#define EACH_WAY(DO) \
    DO(FILL, COPY) DO(FILL, BLEND) EACH_MIX(DO, PLAIN) EACH_MIX(DO, NEAR) EACH_MIX(DO, FAR)
// clang-format on

typedef void PaintPatch(const Patch *patch, const Frame *frame);

#define DEFINE_WAY(how, with)                                                       \
    TARGET static void paint_##how##_##with(const Patch *patch, const Frame *frame) \
    {                                                                               \
        paint_patch(patch, frame, (Way){FETCH_##how, MIX_##with, .abreast = 1});    \
    }
#define LIST_WAY(how, with) [FETCH_##how][MIX_##with] = paint_##how##_##with,

EACH_WAY(DEFINE_WAY)

static PaintPatch *const WAYS[][MIX_TURNED] = {EACH_WAY(LIST_WAY)};

static inline Fetch fetch_for(const Draw *draw)
{
    if (!draw->image)
        return FETCH_FILL;
    if (draw_is_plain(draw))
        return FETCH_PLAIN;
    const bool in_reach =
        (int64_t)draw->image->width * (LANES - 1) <= (int64_t)draw->to.w * (REACH - 1);
    return in_reach && !(draw->flip & FLIP_DIAGONAL) ? FETCH_NEAR : FETCH_FAR;
}

static void paint(const Patch patches[], size_t count, const Frame *frame)
{
    while (count--) {
        const Draw *draw = patches[count].draw;
        if (draw->mix == MIX_TURNED)
            turn_paint(draw, paint, frame);
        else
            WAYS[fetch_for(draw)][draw->mix](&patches[count], frame);
    }
}
