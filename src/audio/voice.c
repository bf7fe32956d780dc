#include "audio/voice.h"

constexpr float A4_PITCH = 69;
constexpr float A4_HERTZ = 440;
constexpr float LOWEST_HERTZ = 20;
constexpr float HIGHEST_HERTZ = 16000;
constexpr float INAUDIBLE = 2e-4F;
constexpr float STOLEN_SECONDS = 0.02F;
constexpr float VIBRATO_ONSET_CYCLES = 2;
constexpr float NOISE_DAMPING = 0.8F; /* Less gives a narrower band. */

Voice voice_start(const Timbre *timbre, float pitch, float strength, int held_blocks, uint32_t seed)
{
    return (Voice){.timbre = timbre,
                   .pitch = pitch,
                   .loudness = strength * timbre->level,
                   .held_blocks = held_blocks,
                   .phase = timbre->is_noise ? seed : 0};
}

/* What is left after `elapsed` of something that falls to a thousandth in `seconds`. */
static float falloff(float elapsed, float seconds)
{
    return exp2f(-10 * elapsed / seconds);
}

static bool is_rising(const Voice *voice)
{
    return !voice->stolen && voice->age < voice->held_blocks &&
           (float)voice->age * BLOCK_SECONDS < voice->timbre->attack;
}

static float next_envelope(const Voice *voice)
{
    const Timbre *timbre = voice->timbre;
    if (is_rising(voice)) {
        const float rise = voice->envelope + BLOCK_SECONDS / timbre->attack;
        return rise < 1 ? rise : 1;
    }
    if (voice->stolen)
        return voice->envelope * falloff(BLOCK_SECONDS, STOLEN_SECONDS);
    if (voice->age >= voice->held_blocks)
        return voice->envelope * falloff(BLOCK_SECONDS, timbre->release);
    return timbre->sustain +
           (voice->envelope - timbre->sustain) * falloff(BLOCK_SECONDS, timbre->decay);
}

static float cycles_per_frame(const Voice *voice)
{
    const Timbre *timbre = voice->timbre;
    const float seconds = (float)voice->age * BLOCK_SECONDS;
    float pitch = voice->pitch;
    if (timbre->slide != 0)
        pitch += timbre->slide * falloff(seconds, timbre->glide);
    if (timbre->vibrato > 0) {
        const float cycles = seconds * timbre->rate;
        pitch += timbre->vibrato * fminf(cycles / VIBRATO_ONSET_CYCLES, 1) * sinf(TURN * cycles);
    }
    const float hertz = timbre->ratio * A4_HERTZ * exp2f((pitch - A4_PITCH) / 12);
    return (hertz < LOWEST_HERTZ    ? LOWEST_HERTZ
            : hertz > HIGHEST_HERTZ ? HIGHEST_HERTZ
                                    : hertz) /
           MIXER_RATE;
}

static void make_wave(Voice *voice, float samples[BLOCK_FRAMES])
{
    constexpr int FRACTION_BITS = 32 - WAVE_BITS;
    constexpr int FRACTION_ONE = 1 << FRACTION_BITS;
    const uint32_t stride = (uint32_t)(cycles_per_frame(voice) * 0x1p32F);
    uint32_t phase = voice->phase;
    for (int i = 0; i < BLOCK_FRAMES; i++, phase += stride) {
        const float *pair = voice->timbre->wave + (phase >> FRACTION_BITS);
        const float fraction = (float)(int)(phase % FRACTION_ONE) / FRACTION_ONE;
        samples[i] = pair[0] + (pair[1] - pair[0]) * fraction;
    }
    voice->phase = phase;
}

/* White noise through a state-variable band-pass at the note's pitch. The filter integrates by
 * trapezoids, which is stable at every pitch and while the pitch slides. */
static void make_noise(Voice *voice, float samples[BLOCK_FRAMES])
{
    const float tuning = tanf(TURN / 2 * cycles_per_frame(voice));
    const float scale = 1 / (1 + tuning * (tuning + NOISE_DAMPING));
    const float evenness = 0x1p-31F / sqrtf(tuning); /* A low band is narrow, so it needs more. */
    Voice next = *voice;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        next.phase = next.phase * 1664525U + 1013904223U;
        const float white = ((float)next.phase - 0x1p31F) * evenness;
        samples[i] = scale * next.band + scale * tuning * (white - next.low);
        next.band = 2 * samples[i] - next.band;
        next.low += 2 * tuning * samples[i];
    }
    *voice = next;
}

bool voice_render(Voice *voice, Block *out, float to_echo[BLOCK_FRAMES])
{
    const Timbre *timbre = voice->timbre;
    float samples[BLOCK_FRAMES];
    if (timbre->is_noise)
        make_noise(voice, samples);
    else
        make_wave(voice, samples);

    voice->envelope = next_envelope(voice);
    const bool lasts = is_rising(voice) || voice->envelope * voice->loudness > INAUDIBLE;
    const float from = voice->gain;
    const float to = lasts ? voice->envelope * voice->loudness : 0;
    const float left = sqrtf(1 - timbre->pan);
    const float right = sqrtf(1 + timbre->pan);
    const float echo = timbre->echo;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float sample = samples[i] * block_ramp(from, to, i);
        out->left[i] += sample * left;
        out->right[i] += sample * right;
        to_echo[i] += sample * echo;
    }
    voice->gain = to;
    voice->age++;
    return lasts;
}
