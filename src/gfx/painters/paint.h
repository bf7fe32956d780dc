/* The one painter, for any width of vector. It paints in strips one vector wide, from the top
 * down. Every row of a strip takes the same columns of the art, so stretching and mirroring are
 * one shuffle, worked out once, and no enlarged copy of the art is ever made. */
#pragma once

#include "gfx/painters/mix.h"

typedef enum {
    FETCH_FILL,
    FETCH_NEAR, /* A vector's pixels lie within a vector's length of each other in the art. */
    FETCH_FAR,
} Fetch;

typedef struct {
    Colour *to;
    Lanes live; /* All ones in the lanes that are painted. */
    const Colour *art;
    SignedLanes offsets;
} Strip;

/* The strip for columns `left` up to `right`, whose vectors start at column `x`. */
KERNEL Strip strip_at(const Brush *brush, Colour *row, int x, int left, int right, Fetch fetch)
{
    const Lanes column = lanes_counted() - (uint32_t)(left - x);
    Strip strip = {.to = row + x, .live = (Lanes)(column < (uint32_t)(right - left))};
    if (fetch == FETCH_FILL)
        return strip;

    /* A lane has 32 bits, so whole pixels and the top of the fraction are walked apart. */
    const Walk walk = brush->across;
    const uint64_t position = walk_position(walk, left);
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

KERNEL Ink strip_fetch(const Strip *strip, ptrdiff_t row, Colour tint, Fetch fetch, Mix mix)
{
    Lanes art = fetch == FETCH_FILL   ? lanes_all(tint)
                : fetch == FETCH_NEAR ? lanes_pick(strip->art + row, strip->offsets)
                                      : lanes_gather(strip->art + row, strip->offsets);
    if (mix == MIX_TINT || mix == MIX_GLOW)
        art = tinted(art, tint);
    /* A clear pixel changes nothing, whichever way it is mixed. */
    return ink_from_art(mix == MIX_COPY ? art : art & strip->live);
}

KERNEL void ink_put(Ink ink, Colour *to, Lanes live, Mix mix)
{
    if (mix == MIX_COPY)
        lanes_store_where(to, ink.pixels, live);
    else if (mix == MIX_CUT_OUT)
        lanes_store_where(to, ink.pixels, ink.pixels);
    else if (mix == MIX_GLOW)
        lanes_store(to, lit(ink, lanes_load(to)));
    else
        lanes_store(to, blended(ink, lanes_load(to)));
}

KERNEL void paint_strips(const Brush *brush, const Frame *frame, ScreenRect area, Fetch fetch,
                         Mix mix)
{
    const ptrdiff_t pitch = frame->pitch;
    const Walk down = brush->down;
    const Colour tint = brush->tint;
    Colour *top = frame->pixels + area.y * pitch;
    for (int left = area.x, right; left < area.x + area.w; left = right) {
        const int aligned = left - (int)((uintptr_t)(top + left) / sizeof(Colour) % LANES);
        right = int_min(aligned + LANES, area.x + area.w);
        const int x = int_clamp(aligned, 0, frame->width - LANES);
        const Strip strip = strip_at(brush, top, x, left, right, fetch);
        uint64_t position = walk_position(down, area.y);
        for (int y = 0; y < area.h; y++, position += down.step) {
            const Ink ink = strip_fetch(&strip, walk_offset(down, position), tint, fetch, mix);
            ink_put(ink, strip.to + y * pitch, strip.live, mix);
        }
    }
}

KERNEL void paint_fetching(const Brush *brush, const Frame *frame, ScreenRect area, Fetch fetch)
{
    switch (brush->mix) {
    case MIX_COPY:
        paint_strips(brush, frame, area, fetch, MIX_COPY);
        break;
    case MIX_CUT_OUT:
        paint_strips(brush, frame, area, fetch, MIX_CUT_OUT);
        break;
    case MIX_BLEND:
        paint_strips(brush, frame, area, fetch, MIX_BLEND);
        break;
    case MIX_TINT:
        paint_strips(brush, frame, area, fetch, MIX_TINT);
        break;
    case MIX_GLOW:
        paint_strips(brush, frame, area, fetch, MIX_GLOW);
        break;
    }
}

static TARGET void paint(const Brush *brush, const Frame *frame, ScreenRect area)
{
    const Walk walk = brush->across;
    if (!brush->corner)
        paint_fetching(brush, frame, area, FETCH_FILL);
    else if (walk.stride >= -1 && walk.stride <= 1 && walk.step >> WALK_FRACTION_BITS == 0)
        paint_fetching(brush, frame, area, FETCH_NEAR);
    else
        paint_fetching(brush, frame, area, FETCH_FAR);
}
