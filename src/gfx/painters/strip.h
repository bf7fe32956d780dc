/* A strip is a part of a draw one vector wide. Every row of it takes the same columns of the art,
 * so stretching and mirroring are one shuffle, worked out once. No art is ever enlarged. */
#pragma once

#include "gfx/brush.h"
#include "gfx/painters/mix.h"

typedef enum {
    FETCH_FILL,
    FETCH_PLAIN, /* The art's pixels, as they lie. */
    FETCH_NEAR,  /* Any from one vector of the art. */
    FETCH_FAR,   /* Any at all, one by one. */
} Fetch;

/* Always a constant: the compiler makes a loop of its own for each. */
typedef struct {
    Fetch fetch;
    Mix mix;
} Way;

typedef struct {
    Lanes live;        /* All ones in the lanes that are painted. */
    const Colour *art; /* In the draw's top row. */
    SignedLanes offsets;
} Strip;

/* The strip that starts at `x`, to paint what it holds of the pixels from `left` up to `right`. */
KERNEL Strip strip_at(const Brush *brush, int x, int left, int right, Fetch fetch)
{
    const Lanes xs = lanes_counted() + (uint32_t)x;
    Strip strip = {.live = (Lanes)(xs - (uint32_t)left < (uint32_t)(right - left))};
    const Walk walk = brush->across;
    if (fetch == FETCH_PLAIN)
        strip.art = brush->corner + (x - walk.origin);
    if (fetch == FETCH_PLAIN || fetch == FETCH_FILL)
        return strip;

    /* A lane has 32 bits, so whole pixels and the top of the fraction are walked apart. */
    const int first = int_clamp(x, left, right - 1);
    const Lanes column = xs - (uint32_t)first;
    const uint64_t position = walk_position(walk, first);
    Lanes walked = (((uint32_t)position >> 8) + column * ((uint32_t)walk.step >> 8)) >> 24;
    strip.art = brush->corner + walk_offset(walk, position);
    if (fetch == FETCH_FAR) {
        walked += column * (uint32_t)(walk.step >> WALK_FRACTION_BITS);
        strip.offsets = (SignedLanes)(walked & strip.live) * walk.stride;
    } else if (walk.stride > 0) {
        strip.offsets = (SignedLanes)(walked & strip.live);
    } else {
        strip.art -= LANES - 1;
        strip.offsets = LANES - 1 - (SignedLanes)(walked & strip.live);
    }
    return strip;
}

/* `row` is an offset in the art. */
KERNEL Ink strip_fetch(const Strip *strip, ptrdiff_t row, Colour tint, Way way)
{
    Lanes art = way.fetch == FETCH_FILL    ? lanes_all(tint)
                : way.fetch == FETCH_PLAIN ? lanes_load(strip->art + row)
                : way.fetch == FETCH_NEAR  ? lanes_pick(strip->art + row, strip->offsets)
                                           : lanes_gather(strip->art + row, strip->offsets);
    if (way.mix >= MIX_TINTED_CUT_OUT)
        art = tinted(art, tint);
    return ink_from_art(art, strip->live);
}

KERNEL void strip_put(const Strip *strip, Colour *to, const Ink *ink, Mix mix)
{
    if (mix == MIX_COPY)
        lanes_store_where(to, ink->pixels, strip->live, lanes_all(COLOUR_BLACK));
    else if (mix == MIX_CUT_OUT || mix == MIX_TINTED_CUT_OUT)
        lanes_store_where(to, ink->pixels, strip->live, ink->pixels);
    else if (mix == MIX_TINTED_GLOW)
        lanes_store(to, lit(ink, lanes_load(to)));
    else
        lanes_store(to, blended(ink, lanes_load(to)));
}
