/* Voices that share an echo and a volume. The tune plays on one bus and the effects on another. */
#pragma once

#include "audio/echo.h"
#include "audio/score.h"
#include "audio/voice.h"
#include "base/random.h"

/* Past VOICE_LIMIT, each new voice steals the quietest, which fades out in a spare place. When
 * those are full as well, the new voice is dropped. */
constexpr int VOICE_LIMIT = 48;
constexpr int VOICE_SPARES = 16;

typedef struct {
    float gain;
    Random random;
    int voice_count;
    Voice voices[VOICE_LIMIT + VOICE_SPARES];
    Echo echo;
} Bus;

/* Cuts everything off at once, so the gain should be 0 or the bus idle. */
void bus_reset(Bus *bus, float echo_seconds, float feedback);

/* Starts the notes that fall `block` blocks into the section. */
void bus_play(Bus *bus, const Section *section, int block);

/* Adds a block to `out`, while the gain moves toward `gain` by at most `step`. */
void bus_render(Bus *bus, float gain, float step, Block *out);

/* Whether the last voice and its echo have died away. */
bool bus_is_idle(const Bus *bus);
