/* An echo that bounces between left and right, duller and more blurred each time. */
#pragma once

#include "audio/block.h"

constexpr int ECHO_BLOCK_LIMIT = 512;
constexpr int ECHO_BLUR_LIMIT = 2048;

typedef struct {
    int blur_at;
    float dulled;
    float blur[ECHO_BLUR_LIMIT];
} EchoSide;

typedef struct {
    int length, at; /* In blocks. */
    int ringing;    /* Blocks until all that is stored has died away. */
    float feedback;
    EchoSide left, right;
    Block delay[ECHO_BLOCK_LIMIT];
} Echo;

/* Empties the echo and sets the time between repeats and the share that each keeps. */
void echo_reset(Echo *echo, float seconds, float feedback);

/* Takes in a block, and adds the repeats that are now due to `out`. */
void echo_render(Echo *echo, const float in[BLOCK_FRAMES], Block *out);
