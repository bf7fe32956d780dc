/* A stripe is a part of a draw one vector wide. Every row of it takes the same columns of the art,
 * so stretching and mirroring are one shuffle, worked out once. No art is ever enlarged. */
#pragma once

#include "gfx/brush.h"
#include "gfx/painters/mix.h"

typedef enum {
    FETCH_FILL,
    FETCH_PLAIN, /* The art's pixels, as they lie. */
    FETCH_CLOSE, /* Any from half a vector of neighbours in a row. */
    FETCH_NEAR,  /* Any from a whole one. */
    FETCH_FAR,   /* Any at all, one by one. */
} Fetch;

/* How many neighbours it picks from, or 0 if it does not pick. */
static inline int fetch_reach(Fetch fetch)
{
    return fetch == FETCH_CLOSE ? LANES / 2 : fetch == FETCH_NEAR ? LANES : 0;
}

/* Always a constant: the compiler makes a loop of its own for each. */
typedef struct {
    Fetch fetch;
    Mix mix;
    int abreast; /* How many stripes are painted together. */
    bool whole;  /* Every lane is painted. */
} Way;

typedef struct {
    Lanes live;        /* All ones in the lanes that are painted. */
    const Colour *art; /* In the draw's top row. */
    SignedLanes offsets;
} Stripe;

/* The stripe that starts at `x`, to paint what it holds of the pixels from `left` up to `right`. */
KERNEL Stripe stripe_at(const Brush *brush, int x, int left, int right, Way way)
{
    const Fetch fetch = way.fetch;
    const int first = way.whole ? x : left;
    const Lanes column = lanes_counted() + (uint32_t)(x - first);
    Stripe stripe = {.live = way.whole ? lanes_all(UINT32_MAX)
                                       : (Lanes)(column < (uint32_t)(right - left))};
    const Walk walk = brush->across;
    if (fetch == FETCH_PLAIN)
        stripe.art = brush->corner + (x - walk.origin);
    if (fetch == FETCH_PLAIN || fetch == FETCH_FILL)
        return stripe;

    /* A lane has 32 bits, so whole pixels and the top of the fraction are walked apart. */
    const uint64_t position = walk_position(walk, first);
    Lanes walked = (((uint32_t)position >> 8) + column * ((uint32_t)walk.step >> 8)) >> 24;
    stripe.art = brush->corner + walk_offset(walk, position);
    if (fetch == FETCH_FAR) {
        walked += column * (uint32_t)(walk.step >> WALK_FRACTION_BITS);
        stripe.offsets = (SignedLanes)(walked & stripe.live) * walk.stride;
    } else if (walk.stride > 0) {
        stripe.offsets = (SignedLanes)(walked & stripe.live);
    } else {
        const int last = fetch_reach(fetch) - 1;
        stripe.art -= last;
        stripe.offsets = last - (SignedLanes)(walked & stripe.live);
    }
    return stripe;
}

/* `row` is an offset in the art. */
KERNEL Ink stripe_fetch(const Stripe *stripe, ptrdiff_t row, Colour tint, Way way)
{
    const int reach = fetch_reach(way.fetch);
    const Lanes art = way.fetch == FETCH_FILL    ? lanes_all(tint)
                      : way.fetch == FETCH_PLAIN ? lanes_load(stripe->art + row)
                      : reach ? lanes_pick(stripe->art + row, stripe->offsets, reach)
                              : lanes_gather(stripe->art + row, stripe->offsets);
    return way.mix >= MIX_TINTED_CUT_OUT ? ink_tinted(art, tint, stripe->live)
                                         : ink_as_it_is(art, stripe->live);
}

KERNEL void stripe_put(const Stripe *stripe, Colour *to, const Ink *ink, Way way)
{
    const Mix mix = way.mix;
    /* A vector as wide as a cache line is stored faster with a mask than without. */
    if (mix == MIX_COPY && way.whole && LANES < MAX_LANES)
        lanes_store(to, ink->pixels);
    else if (mix == MIX_COPY)
        lanes_store_where(to, ink->pixels, stripe->live, lanes_all(COLOUR_BLACK));
    else if (mix == MIX_CUT_OUT || mix == MIX_TINTED_CUT_OUT)
        lanes_store_where(to, ink->pixels, stripe->live, ink->pixels);
    else if (mix == MIX_TINTED_GLOW)
        lanes_store(to, lit(ink, lanes_load(to)));
    else
        lanes_store(to, blended(ink, lanes_load(to)));
}
