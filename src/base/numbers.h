/* Small helpers for numbers. */
#pragma once

#include <math.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_max(low, int_min(value, high));
}

/* Gives a number in the range even for a NaN. */
static inline double real_clamp(double value, double low, double high)
{
    return fmax(low, fmin(value, high));
}

static inline int int_sign(int value)
{
    return (value > 0) - (value < 0);
}

/* `value` moved toward `target` by at most `step`. */
static inline int int_approach(int value, int target, int step)
{
    return int_clamp(target, value - step, value + step);
}

/* Division that rounds down, also below zero. `divisor` is positive. */
static inline int floor_div(int value, int divisor)
{
    return value / divisor - (value % divisor < 0);
}

/* floor_div by 2 to the power `bits`. It compiles to one shift, which floor_div does not. */
static inline int floor_shift(int value, int bits)
{
    return value < 0 ? ~(~value >> bits) : value >> bits;
}

/* The remainder that goes with floor_div: never negative. */
static inline int floor_mod(int value, int divisor)
{
    return value - floor_div(value, divisor) * divisor;
}
