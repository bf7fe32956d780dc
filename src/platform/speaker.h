/* A mixer playing on the sound device. Every function accepts a nullptr speaker and does nothing,
 * which is all that --mute takes. */
#pragma once

#include "audio/mixer.h"

typedef struct Speaker Speaker;

/* Fails only if the mixer cannot load. */
[[nodiscard]] Speaker *speaker_open(const char *assets, Error *error);

/* Opens the sound device, which is slow, on the first call. Until then, and if there is no device,
 * the speaker is silent. */
void speaker_connect(Speaker *speaker);

void speaker_close(Speaker *speaker);

/* As the mixer's functions of the same names. */
void speaker_play(Speaker *speaker, Sound sound);
void speaker_play_tune(Speaker *speaker, Tune tune);
void speaker_set_volumes(Speaker *speaker, int music, int effects);

/* Call it now and then: it stops mixing while there is nothing to hear. */
void speaker_rest(Speaker *speaker);
