/* The game's sound: one tune and any effects, mixed into stereo samples.
 *
 * A mixer knows no device and no thread. If one thread renders and another plays, the caller holds
 * a lock around each call. Only loading and freeing allocate or touch files. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "audio/sound.h"
#include "base/error.h"

constexpr int MIXER_RATE = 44100;
constexpr int MIXER_CHANNELS = 2;
constexpr int MIXER_FULL_VOLUME = 100;

typedef struct Mixer Mixer;

/* Reads ASSETS/audio/. The mixer starts silent, with both volumes full. nullptr on failure. */
[[nodiscard]] Mixer *mixer_load(const char *assets, Error *error);

/* The same from one text in memory, which is cut up in place and has a zero byte after its `size`
 * bytes. Whatever it leaves undefined is silent. An error reads "NAME:LINE: cause". */
[[nodiscard]] Mixer *mixer_parse(char *text, size_t size, const char *name, Error *error);

/* Accepts nullptr. */
void mixer_free(Mixer *mixer);

/* Starts an effect. Asking for the same one several times between renders plays it once. */
void mixer_play(Mixer *mixer, Sound sound);

/* Fades the old tune out, then loops this one. Asking for the tune already chosen does nothing. */
void mixer_play_tune(Mixer *mixer, Tune tune);

/* Each from 0 to MIXER_FULL_VOLUME, in steps that sound even. At 0 the tune waits. */
void mixer_set_volumes(Mixer *mixer, int music, int effects);

/* Writes the next `frames` pairs of left and right. How a stretch is cut into calls does not
 * change its samples. */
void mixer_render(Mixer *mixer, int16_t *stereo, int frames);

/* Whether rendering gives only zeros until the next call that plays or sets something. */
bool mixer_is_silent(const Mixer *mixer);
