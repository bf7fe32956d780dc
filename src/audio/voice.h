/* One layer of one note, from its attack until it has died away. */
#pragma once

#include "audio/block.h"
#include "audio/timbre.h"

typedef struct {
    const Timbre *timbre;
    float pitch; /* A MIDI number. */
    float loudness;
    int held_blocks;

    int age; /* In blocks. */
    bool stolen;
    float envelope;
    float gain;      /* Where the last block ended. */
    uint32_t phase;  /* Along the wave, or the state of the noise. */
    float band, low; /* The noise's filter. */
} Voice;

/* `seed` makes one burst of noise differ from the next. */
Voice voice_start(const Timbre *timbre, float pitch, float strength, int held_blocks,
                  uint32_t seed);

/* Adds a block to `out`, and the timbre's share of it to `to_echo`. Returns false when that block
 * was the last. A voice marked as stolen fades within a few blocks. */
bool voice_render(Voice *voice, Block *out, float to_echo[BLOCK_FRAMES]);
