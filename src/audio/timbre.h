/* One layer of an instrument: a wave or a band of noise, and how it moves through a note. */
#pragma once

#include "base/error.h"

constexpr int WAVE_BITS = 8;
constexpr int WAVE_SIZE = 1 << WAVE_BITS;

/* docs/sound.md gives each setting's unit and range. */
typedef struct {
    float level, pan, echo;
    float attack, decay, sustain, release;
    float ratio, slide, glide, vibrato, rate, vary;
    bool is_noise;
    float wave[WAVE_SIZE + 1]; /* One cycle, and its first sample again. */
} Timbre;

/* Reads "WAVE KEY=NUMBER...", where WAVE is "noise" or the strengths of harmonics: "1,0.5,0.2". */
[[nodiscard]] bool timbre_parse(Timbre *timbre, char *rest, Error *error);
