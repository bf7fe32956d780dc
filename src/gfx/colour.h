/* Colours. */
#pragma once

#include <stdint.h>

/* 0xAARRGGBB. Alpha is straight (not multiplied into the rest) wherever a caller meets it. */
typedef uint32_t Colour;

#define COLOUR_CLEAR UINT32_C(0x00000000)
#define COLOUR_BLACK UINT32_C(0xff000000)
#define COLOUR_WHITE UINT32_C(0xffffffff)

static inline unsigned colour_alpha(Colour colour)
{
    return colour >> 24;
}

/* `alpha` is from 0 to 255. */
static inline Colour colour_with_alpha(Colour colour, unsigned alpha)
{
    return (colour & 0xffffff) | alpha << 24;
}
