/* Sound is made a block at a time. Notes start on a block's edge, and whatever changes slowly (a
 * gain, a pitch) is worked out once a block. Gains ramp across it, so that nothing clicks. */
#pragma once

#include <math.h>

#include "audio/mixer.h"

constexpr int BLOCK_FRAMES = 64;

constexpr float BLOCK_SECONDS = (float)BLOCK_FRAMES / MIXER_RATE;
constexpr float TURN = 6.28318531F;

/* Full scale is 1. */
typedef struct {
    float left[BLOCK_FRAMES];
    float right[BLOCK_FRAMES];
} Block;

static inline int blocks_from_seconds(float seconds)
{
    return (int)lrintf(seconds / BLOCK_SECONDS);
}

/* The value at `frame` of a line that leaves `from` and ends the block on `to`. */
static inline float block_ramp(float from, float to, int frame)
{
    return from + (to - from) / BLOCK_FRAMES * (float)(frame + 1);
}
