#include "audio/echo.h"

#include <string.h>

#include "base/numbers.h"

/* Primes, so that the two sides never fall into step. */
constexpr int LEFT_BLUR_FRAMES = 1277;
constexpr int RIGHT_BLUR_FRAMES = 1783;

constexpr float BLUR = 0.55F;
constexpr float BRIGHTNESS = 0.35F;
constexpr float INAUDIBLE = 2e-5F;
constexpr float FLOOR = 1e-12F; /* Keeps a fading tail from the slow, subnormal floats. */

void echo_reset(Echo *echo, float seconds, float feedback)
{
    echo->length = int_clamp(blocks_from_seconds(seconds), 1, ECHO_BLOCK_LIMIT);
    echo->at = echo->ringing = 0;
    echo->feedback = feedback;
    echo->left = echo->right = (EchoSide){};
    memset(echo->delay, 0, (size_t)echo->length * sizeof(Block));
}

/* A low-pass, then an all-pass that smears each sound over time. */
static void soften(EchoSide *side, int blur_frames, float samples[BLOCK_FRAMES])
{
    float dulled = side->dulled;
    int at = side->blur_at;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        dulled = dulled * (1 - BRIGHTNESS) + (samples[i] * BRIGHTNESS + FLOOR);
        const float old = side->blur[at];
        side->blur[at] = dulled + old * BLUR;
        samples[i] = old - side->blur[at] * BLUR;
        at = at + 1 < blur_frames ? at + 1 : 0;
    }
    side->dulled = dulled;
    side->blur_at = at;
}

void echo_render(Echo *echo, const float in[BLOCK_FRAMES], Block *out)
{
    Block *stored = &echo->delay[echo->at];
    Block due = *stored;
    soften(&echo->left, LEFT_BLUR_FRAMES, due.left);
    soften(&echo->right, RIGHT_BLUR_FRAMES, due.right);

    const float feedback = echo->feedback;
    int audible = 0;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        out->left[i] += due.left[i];
        out->right[i] += due.right[i];
        stored->left[i] = in[i] + due.right[i] * feedback;
        stored->right[i] = in[i] / 2 + due.left[i] * feedback;
        audible |= fabsf(in[i]) + fabsf(due.left[i]) + fabsf(due.right[i]) > INAUDIBLE;
    }
    echo->at = (echo->at + 1) % echo->length;
    echo->ringing =
        audible ? echo->length + ECHO_BLUR_LIMIT / BLOCK_FRAMES : int_max(echo->ringing - 1, 0);
}
