/* The one painter, for any width of vector. It paints a draw strip by strip, each from the top
 * down. */
#pragma once

#include "gfx/cull.h"
#include "gfx/painter.h"
#include "gfx/painters/strip.h"

enum {
    MOST_ABREAST = 2, /* Strips painted together, since the cache fetches its lines in pairs. */
    USUAL_REPEAT = 3, /* The window's scale unless it is resized: it has a loop of its own. */
};

typedef struct {
    Brush brush;
    Frame frame;
    ScreenRect area;
    const Rows *spans;
} Job;

/* Some strips on their way down the frame. */
typedef struct {
    Strip strips[MOST_ABREAST];
    int abreast;
    Colour *to;
} Pass;

/* Copies wait for memory, and gain from special loops. The rest wait for arithmetic. */
KERNEL bool is_quick(Way way)
{
    return way.mix <= MIX_CUT_OUT && way.fetch != FETCH_FAR;
}

/* Paints the next `count` rows, all from one row of the art. */
KERNEL void paint_rows(const Job *job, Pass *pass, ptrdiff_t art_row, int count, Way way)
{
    Ink inks[MOST_ABREAST];
    for (int i = 0; i < pass->abreast; i++)
        inks[i] = strip_fetch(&pass->strips[i], art_row, job->brush.tint, way);
    do {
        for (int i = 0; i < pass->abreast; i++)
            strip_put(&pass->strips[i], pass->to + i * LANES, &inks[i], way.mix);
        pass->to += job->frame.pitch;
    } while (--count);
}

KERNEL void paint_unrepeated(const Job *job, Pass *pass, Rows span, Way way)
{
    const Walk down = job->brush.down;
    ptrdiff_t art_row = (ptrdiff_t)(span.top - down.origin) * down.stride;
#pragma GCC unroll 4
    for (int rows = rows_count(span); rows > 0; rows--, art_row += down.stride)
        paint_rows(job, pass, art_row, 1, way);
}

/* The span may hold only a part of its first row of art, and of its last. */
KERNEL void paint_repeated(const Job *job, Pass *pass, Rows span, int repeat, Way way)
{
    const Walk down = job->brush.down;
    const int above = span.top - down.origin;
    const int head = int_min(repeat - above % repeat, rows_count(span));
    ptrdiff_t art_row = (ptrdiff_t)(above / repeat) * down.stride;
    paint_rows(job, pass, art_row, head, way);
    int rows = rows_count(span) - head;
    for (; rows >= repeat; rows -= repeat)
        paint_rows(job, pass, art_row += down.stride, repeat, way);
    if (rows)
        paint_rows(job, pass, art_row + down.stride, rows, way);
}

KERNEL void paint_stretched(const Job *job, Pass *pass, Rows span, Way way)
{
    const Walk down = job->brush.down;
    uint64_t position = walk_position(down, span.top);
    for (int rows = rows_count(span); rows > 0; rows--, position += down.step)
        paint_rows(job, pass, walk_offset(down, position), 1, way);
}

/* Paints from `left` up to `right`, with vectors that start at `x` if the frame has room. */
KERNEL void paint_pass(const Job *job, int x, int left, int right, Rows span, int abreast, Way way)
{
    x = int_clamp(x, 0, job->frame.width - abreast * LANES);
    Pass pass = {.abreast = abreast,
                 .to = job->frame.pixels + (ptrdiff_t)span.top * job->frame.pitch + x};
    for (int i = 0; i < abreast; i++)
        pass.strips[i] = strip_at(&job->brush, x + i * LANES, left, right, way.fetch);

    const int repeat = job->brush.repeat;
    if (way.fetch == FETCH_FILL)
        paint_rows(job, &pass, 0, rows_count(span), way);
    else if (is_quick(way) && (way.fetch == FETCH_PLAIN || repeat == 1))
        paint_unrepeated(job, &pass, span, way);
    else if (is_quick(way) && repeat == USUAL_REPEAT)
        paint_repeated(job, &pass, span, USUAL_REPEAT, way);
    else if (way.fetch != FETCH_PLAIN && repeat > 1)
        paint_repeated(job, &pass, span, repeat, way);
    else
        paint_stretched(job, &pass, span, way);
}

/* A large draw's strips line up with the columns. A small one's start at its own left edge: a
 * store across two cache lines costs less than one more strip. */
KERNEL void paint_area(const Job *job, Way way)
{
    const ScreenRect area = job->area;
    for (int left = area.x, right; left < area.x + area.w; left = right) {
        int x = left;
        right = area.x + area.w;
        Rows span = {area.y, area.y + area.h};
        if (job->spans) {
            const int column = column_at(&job->frame, left);
            x -= (left - column_left(&job->frame, column)) % LANES;
            right = int_min(right, column_left(&job->frame, column + 1));
            span = job->spans[column - column_at(&job->frame, area.x)];
        }
        if (rows_count(span) <= 0)
            continue;
        if (is_quick(way) && way.fetch != FETCH_PLAIN && right - x > LANES) {
            right = int_min(right, x + MOST_ABREAST * LANES);
            paint_pass(job, x, left, right, span, MOST_ABREAST, way);
        } else {
            right = int_min(right, x + LANES);
            paint_pass(job, x, left, right, span, 1, way);
        }
    }
}

KERNEL void paint_mixing(const Job *job, Fetch fetch)
{
    switch (job->brush.mix) {
    case MIX_COPY:
        paint_area(job, (Way){fetch, MIX_COPY});
        break;
    case MIX_CUT_OUT:
        paint_area(job, (Way){fetch, MIX_CUT_OUT});
        break;
    case MIX_BLEND:
        paint_area(job, (Way){fetch, MIX_BLEND});
        break;
    case MIX_TINTED_CUT_OUT:
        paint_area(job, (Way){fetch, MIX_TINTED_CUT_OUT});
        break;
    case MIX_TINTED_BLEND:
        paint_area(job, (Way){fetch, MIX_TINTED_BLEND});
        break;
    case MIX_TINTED_GLOW:
        paint_area(job, (Way){fetch, MIX_TINTED_GLOW});
        break;
    }
}

static TARGET __attribute__((noinline)) void paint_any(const Draw *draw, const Frame *frame,
                                                       const Rows *spans)
{
    const Job job = {brush_from_draw(draw), *frame, draw->shown, spans};
    if (!draw->image)
        paint_mixing(&job, FETCH_FILL);
    else if (draw_is_plain(draw))
        paint_mixing(&job, FETCH_PLAIN);
    else if (!(draw->flip & FLIP_DIAGONAL) && walk_pixel(job.brush.across.step) == 0)
        paint_mixing(&job, FETCH_NEAR);
    else
        paint_mixing(&job, FETCH_FAR);
}

/* For a tile at its own size, getting ready is most of the work. On this path it folds away. */
static TARGET void paint(const Draw *draw, const Frame *frame, const Rows *spans)
{
    if (!spans && draw->image && draw_is_plain(draw))
        paint_mixing(&(Job){brush_from_draw(draw), *frame, draw->shown, NULL}, FETCH_PLAIN);
    else
        paint_any(draw, frame, spans);
}
