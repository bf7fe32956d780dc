/* Vectors of pixels. Before including it, define LANES, REACH as how many pixels lanes_pick chooses
 * from, and TARGET as the attributes that the instructions need. */
#pragma once

#include <string.h>

#include "gfx/colour.h"

#ifdef __has_feature
#define SANITIZED __has_feature(address_sanitizer)
#elif defined(__SANITIZE_ADDRESS__)
#define SANITIZED 1
#else
#define SANITIZED 0
#endif

/* Inlined wherever it is called, so that a constant argument selects code and costs nothing. With a
 * sanitizer's checks in every copy, that would take minutes to compile. */
#if defined(__OPTIMIZE__) && !SANITIZED
#define KERNEL static inline __attribute__((always_inline)) TARGET
#else
#define KERNEL static __attribute__((noinline, unused)) TARGET
#endif

typedef uint32_t Lanes __attribute__((vector_size(LANES * sizeof(Colour))));
typedef uint8_t Bytes __attribute__((vector_size(sizeof(Lanes))));
typedef int32_t SignedLanes __attribute__((vector_size(sizeof(Lanes))));

/* Two of each pixel's channels, with room to multiply them. */
typedef uint16_t Channels __attribute__((vector_size(sizeof(Lanes))));

/* Added to a product, so that dividing it rounds to the nearest. */
enum { HALF = 128 };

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
    return (Lanes){0} + value;
}

/* 0, 1, 2 and so on. */
KERNEL Lanes lanes_counted(void)
{
    return lanes_load((const uint32_t[]){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15});
}

KERNEL Lanes lanes_gather(const Colour *from, SignedLanes offsets)
{
#if LANES == 4 /* GCC builds it in a third of the steps from this. */
    return (Lanes){from[offsets[0]], from[offsets[1]], from[offsets[2]], from[offsets[3]]};
#else
    Lanes lanes = {0};
    for (int i = 0; i < LANES; i++)
        lanes[i] = from[offsets[i]];
    return lanes;
#endif
}

/* Each painter defines these with its processor's instructions. */

/* As lanes_gather, for offsets from 0 to REACH - 1. It may read all those pixels. */
KERNEL Lanes lanes_pick(const Colour *from, SignedLanes offsets);

/* Changes only the lanes in which both `live` and `shape` have their top bit set. */
KERNEL void lanes_store_where(Colour *to, Lanes lanes, Lanes live, Lanes shape);

/* Multiplies by 257 / 65536, which for a product of two bytes plus HALF is to divide by 255. */
KERNEL Channels channels_over_255(Channels channels);
