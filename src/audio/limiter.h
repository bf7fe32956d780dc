/* Turns blocks into 16-bit samples that never clip. It runs one block late, so it sees a peak
 * coming and has turned the gain down smoothly by the time the peak arrives. */
#pragma once

#include "audio/block.h"

/* Starts as all zeros. */
typedef struct {
    Block waiting;
    float waiting_peak;
    float cut; /* One minus the gain. */
} Limiter;

/* Takes `next`, and writes the block that came before it. */
void limiter_render(Limiter *limiter, const Block *next,
                    int16_t stereo[BLOCK_FRAMES * MIXER_CHANNELS]);
