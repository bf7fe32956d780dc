/* Vectors of pixels. Before including it, define LANES, and TARGET as the attributes that the
 * instructions need. */
#pragma once

#include <string.h>

#include "gfx/colour.h"

/* Inlined wherever it is called, so that a constant argument selects code and costs nothing. With a
 * sanitizer's checks in every copy, that would take minutes to compile. */
#if defined(__OPTIMIZE__) && !__has_feature(address_sanitizer)
#define KERNEL [[gnu::always_inline]] TARGET static inline
#else
#define KERNEL [[gnu::noinline, maybe_unused]] TARGET static
#endif

typedef uint32_t Lanes [[gnu::vector_size(LANES * sizeof(Colour))]];
typedef uint8_t Bytes [[gnu::vector_size(sizeof(Lanes))]];
typedef int32_t SignedLanes [[gnu::vector_size(sizeof(Lanes))]];

/* Two of each pixel's channels, with room to multiply them. */
typedef uint16_t Channels [[gnu::vector_size(sizeof(Lanes))]];

/* Added to a product, so that dividing it rounds to the nearest. */
constexpr int HALF = 128;

KERNEL Lanes lanes_load(const Colour *from)
{
    Lanes lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

KERNEL void lanes_store(Colour *to, Lanes lanes)
{
    memcpy(to, &lanes, sizeof lanes);
}

KERNEL Lanes lanes_all(uint32_t value)
{
    return (Lanes){} + value;
}

/* 0, 1, 2 and so on. */
KERNEL Lanes lanes_counted()
{
    return lanes_load((const uint32_t[]){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15});
}

KERNEL Lanes lanes_gather(const Colour *from, SignedLanes offsets)
{
#if LANES == 4 /* GCC builds it in a third of the steps from this. */
    return (Lanes){from[offsets[0]], from[offsets[1]], from[offsets[2]], from[offsets[3]]};
#else
    Lanes lanes = {};
    for (int i = 0; i < LANES; i++)
        lanes[i] = from[offsets[i]];
    return lanes;
#endif
}

/* Each painter defines these with its processor's instructions. */

/* As lanes_gather, for offsets below `reach`, which is LANES or half of that. It may read a whole
 * vector. */
KERNEL Lanes lanes_pick(const Colour *from, SignedLanes offsets, int reach);

/* Changes only the lanes in which both `live` and `shape` have their top bit set. */
KERNEL void lanes_store_where(Colour *to, Lanes lanes, Lanes live, Lanes shape);

/* Multiplies by 257 / 65536, which for a product of two bytes plus HALF is to divide by 255. */
KERNEL Channels channels_over_255(Channels channels);
