/* The buttons that are held during one tick. */
#pragma once

#include <stdint.h>

typedef enum {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_UP = 1 << 2,
    BUTTON_DOWN = 1 << 3,
    BUTTON_JUMP = 1 << 4,
    BUTTON_DIG = 1 << 5
} Button;

constexpr int BUTTON_COUNT = 6;

/* Any set of Buttons. */
typedef uint8_t Input;

/* -1, 0 or 1. Opposite buttons cancel. */
static inline int input_x(Input input)
{
    return !!(input & BUTTON_RIGHT) - !!(input & BUTTON_LEFT);
}

static inline int input_y(Input input)
{
    return !!(input & BUTTON_DOWN) - !!(input & BUTTON_UP);
}
