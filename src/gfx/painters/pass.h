/* An area is painted in passes from the top down, each with a few stripes abreast. */
#pragma once

#include "gfx/painters/stripe.h"

constexpr int LINE = MAX_LANES; /* The pixels in a cache line. */
constexpr int MOST_ABREAST = 6; /* More stripes than this do not fit in the registers. */

typedef struct {
    Brush brush;
    Frame frame;
} Job;

/* Some stripes on their way down the frame. */
typedef struct {
    Stripe stripes[MOST_ABREAST];
    Colour *to;
} Pass;

/* Paints the next `count` rows, all from one row of the art. */
KERNEL void paint_rows(const Job *job, Pass *pass, ptrdiff_t art_row, int count, Way way)
{
    Ink inks[MOST_ABREAST];
    for (int i = 0; i < way.abreast; i++)
        inks[i] = stripe_fetch(&pass->stripes[i], art_row, job->brush.tint, way);
    do {
        for (int i = 0; i < way.abreast; i++)
            stripe_put(&pass->stripes[i], pass->to + i * LANES, &inks[i], way);
        pass->to += job->frame.pitch;
    } while (--count);
}

KERNEL void paint_unstretched(const Job *job, Pass *pass, Rows span, Way way)
{
    const Walk down = job->brush.down;
    ptrdiff_t art_row = (ptrdiff_t)(span.top - down.origin) * down.stride;
    for (int rows = rows_count(span); rows > 0; rows--, art_row += down.stride)
        paint_rows(job, pass, art_row, 1, way);
}

/* Fetches once for all the rows that repeat. The span may hold only a part of its first row of art,
 * and of its last. */
KERNEL void paint_stretched(const Job *job, Pass *pass, Rows span, Way way)
{
    const Walk down = job->brush.down;
    const int repeat = job->brush.repeat;
    const int above = span.top - down.origin;
    /* Whole repeats are counted, since a long walk drifts. */
    const uint64_t one = UINT64_C(1) << WALK_FRACTION_BITS;
    const uint64_t step = repeat ? one : down.step;
    uint64_t position = repeat ? one * (uint64_t)(above / repeat) : walk_position(down, span.top);
    int count = repeat ? repeat - above % repeat : 1;
    for (int rows = rows_count(span); rows > 0; rows -= count, count = int_max(repeat, 1)) {
        const ptrdiff_t art_row = walk_offset(down, position);
        /* A large picture's columns are painted from right to left. After a frame's wait its art
         * has left the caches, so ask for the next column's now. */
        __builtin_prefetch(pass->stripes[0].art + art_row - LINE);
        paint_rows(job, pass, art_row, int_min(count, rows), way);
        position += step;
    }
}

/* Paints from `left` up to `right`: whole stripes, or one that is moved to fit in the frame. */
KERNEL void paint_pass(const Job *job, int left, int right, Rows span, Way way)
{
    const int x = way.whole ? left : int_min(left, job->frame.width - LANES);
    Pass pass;
    pass.to = job->frame.pixels + (ptrdiff_t)span.top * job->frame.pitch + x;
    for (int i = 0; i < way.abreast; i++)
        pass.stripes[i] = stripe_at(&job->brush, x + i * LANES, left, right, way);

    if (way.fetch == FETCH_FILL)
        paint_rows(job, &pass, 0, rows_count(span), way);
    else if (way.fetch == FETCH_PLAIN ||
             (way.mix <= MIX_CUT_OUT && way.abreast * LANES <= LINE && job->brush.repeat == 1))
        paint_unstretched(job, &pass, span, way);
    else
        paint_stretched(job, &pass, span, way);
}

/* Whether there are registers for a whole pass `width` wide, and pixels left for it. */
KERNEL bool pass_fits(int width, int left, int right)
{
    return width <= MOST_ABREAST * LANES && width <= right - left;
}

KERNEL int paint_whole(const Job *job, int left, int width, Rows span, Way way)
{
    way.whole = true;
    way.abreast = width / LANES;
    paint_pass(job, left, left + width, span, way);
    return left + width;
}

/* Paints the widest pass that starts at `left`, and returns where it ends. Copies wait for memory,
 * so they go by whole cache lines, up to a tile in a window of the usual size. The rest wait for
 * arithmetic. */
KERNEL int paint_widest(const Job *job, int left, int right, Rows span, Way way)
{
    if (way.mix <= MIX_CUT_OUT) {
        if (way.fetch == FETCH_CLOSE && pass_fits(3 * LINE, left, right))
            return paint_whole(job, left, 3 * LINE, span, way);
        if (way.fetch != FETCH_FAR && pass_fits(2 * LINE, left, right))
            return paint_whole(job, left, 2 * LINE, span, way);
        if (pass_fits(LINE, left, right))
            return paint_whole(job, left, LINE, span, way);
    } else if (way.fetch != FETCH_FAR && pass_fits(2 * LANES, left, right)) {
        return paint_whole(job, left, 2 * LANES, span, way);
    }
    paint_pass(job, left, right, span, way);
    return left + LANES;
}
