/* Colours. */
#pragma once

#include <stdint.h>

/* 0xAARRGGBB. Alpha is straight (not multiplied into the rest) wherever a caller meets it. */
typedef uint32_t Colour;

constexpr Colour COLOUR_CLEAR = 0x00000000;
constexpr Colour COLOUR_BLACK = 0xff000000;
constexpr Colour COLOUR_WHITE = 0xffffffff;

static inline unsigned colour_alpha(Colour colour)
{
    return colour >> 24;
}

/* `alpha` is from 0 to 255. */
static inline Colour colour_with_alpha(Colour colour, unsigned alpha)
{
    return (colour & 0xffffff) | alpha << 24;
}
