#include "audio/limiter.h"

constexpr float CEILING = 0.89F; /* -1 dB leaves room for a device that resamples. */
constexpr float RECOVERY_SECONDS = 0.5F;

static float larger(float a, float b)
{
    return a > b ? a : b;
}

static float block_peak(const Block *block)
{
    float peak = 0;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        peak = larger(peak, larger(fabsf(block->left[i]), fabsf(block->right[i])));
    return peak;
}

void limiter_render(Limiter *limiter, const Block *next,
                    int16_t stereo[BLOCK_FRAMES * MIXER_CHANNELS])
{
    const float next_peak = block_peak(next);
    const float needed = 1 - CEILING / larger(CEILING, larger(next_peak, limiter->waiting_peak));
    const float cut = larger(needed, limiter->cut - BLOCK_SECONDS / RECOVERY_SECONDS);
    const float from = (1 - limiter->cut) * INT16_MAX;
    const float to = (1 - cut) * INT16_MAX;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        stereo[2 * i] = (int16_t)(limiter->waiting.left[i] * block_ramp(from, to, i));
        stereo[2 * i + 1] = (int16_t)(limiter->waiting.right[i] * block_ramp(from, to, i));
    }
    *limiter = (Limiter){*next, next_peak, cut};
}
