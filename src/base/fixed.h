/* Fixed-point numbers: the simulation's only fractions, the same on every compiler. */
#pragma once

#include <stdint.h>

#include "base/numbers.h"

typedef int32_t Fixed;

constexpr int FIXED_BITS = 8;
constexpr int FIXED_ONE = 1 << FIXED_BITS;

/* For constants only: FIXED(3.5) is folded by the compiler. To C it is not an integer
 * constant expression, so such constants are macros rather than constexpr. */
#define FIXED(number) ((Fixed)((number) * FIXED_ONE))

typedef struct {
    Fixed x, y;
} FixedPoint;

static inline Fixed fixed_from_int(int whole)
{
    return whole * FIXED_ONE;
}

static inline int fixed_floor(Fixed value)
{
    return floor_shift(value, FIXED_BITS);
}

static inline double fixed_to_double(Fixed value)
{
    return (double)value / FIXED_ONE;
}
