/* Recording a mixer, and measuring what it played. Levels are in steps of a 16-bit sample. */
#pragma once

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "audio/block.h"
#include "audio/score.h"
#include "base/numbers.h"
#include "support/test.h"

#define SOUND_HEADER "emberhop-sound 1\n"

/* A jump of this size is 56 dB below full scale. */
constexpr int CLICK_LIMIT = 50;

typedef struct {
    int16_t *stereo;
    int frames;
} Recording;

static inline int frames_in(double seconds)
{
    return (int)(seconds * MIXER_RATE);
}

/* nullptr if the text is refused. */
static inline Mixer *try_text(const char *text, Error *error)
{
    char *copy = strdup(text);
    Mixer *mixer = mixer_parse(copy, strlen(text), "test.txt", error);
    free(copy);
    return mixer;
}

static inline Mixer *mixer_of(const char *text)
{
    Error error;
    Mixer *mixer = try_text(text, &error);
    if (!mixer)
        fail_msg("%s", error.text);
    return mixer;
}

static inline Mixer *mixer_in(const char *assets)
{
    Error error;
    Mixer *mixer = mixer_load(assets, &error);
    if (!mixer)
        fail_msg("%s", error.text);
    return mixer;
}

/* How long one of the game's tunes plays before it repeats. */
static inline int loop_frames(Tune tune)
{
    Score *score = calloc(1, sizeof *score);
    Error error;
    assert_true(score_load(score, "assets", &error));
    const int frames = song_blocks(&score->songs[tune]) * BLOCK_FRAMES;
    free(score);
    return frames;
}

/* Adds the mixer's next `frames` to the end. */
static inline void record(Recording *recording, Mixer *mixer, int frames)
{
    const int total = recording->frames + frames;
    int16_t *stereo = realloc(recording->stereo, (size_t)total * MIXER_CHANNELS * sizeof *stereo);
    assert_non_null(stereo);
    mixer_render(mixer, stereo + recording->frames * MIXER_CHANNELS, frames);
    *recording = (Recording){stereo, total};
}

static inline void record_until_silent(Recording *recording, Mixer *mixer, double longest_seconds)
{
    for (const int end = recording->frames + frames_in(longest_seconds); !mixer_is_silent(mixer);) {
        assert_true(recording->frames < end);
        record(recording, mixer, frames_in(0.1));
    }
}

static inline Recording excerpt(Recording recording, double start, double seconds)
{
    assert_true(frames_in(start) + frames_in(seconds) <= recording.frames);
    return (Recording){recording.stereo + frames_in(start) * MIXER_CHANNELS, frames_in(seconds)};
}

typedef struct {
    int peak;
    double offset;   /* The mean. */
    double decibels; /* The mean power against full scale. */
} Levels;

static inline Levels levels_of(Recording recording)
{
    const int count = recording.frames * MIXER_CHANNELS;
    int peak = 0;
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < count; i++) {
        const double sample = recording.stereo[i];
        peak = fabs(sample) > peak ? (int)fabs(sample) : peak;
        sum += sample;
        squares += sample * sample;
    }
    return (Levels){peak, sum / count, 10 * log10(squares / count / INT16_MAX / INT16_MAX)};
}

/* The size of the largest jump. The eighth difference all but removes tones, and turns a jump of 1
 * into 35. It cannot tell noise from clicks. */
static inline double largest_click(Recording recording)
{
    double largest = 0;
    const int16_t *end = recording.stereo + (recording.frames - 8) * MIXER_CHANNELS;
    for (const int16_t *at = recording.stereo; at < end; at++) {
        const double difference =
            fabs(70.0 * at[8] - 56.0 * (at[6] + at[10]) + 28.0 * (at[4] + at[12]) -
                 8.0 * (at[2] + at[14]) + at[0] + at[16]);
        largest = difference > largest ? difference : largest;
    }
    return largest / 35;
}

/* Of a single tone, from its first and last upward crossings of zero. */
static inline double hertz_of(Recording recording)
{
    int first = 0;
    int last = 0;
    int cycles = -1;
    for (int i = 1; i < recording.frames; i++) {
        if (recording.stereo[2 * i - 2] < 0 && recording.stereo[2 * i] >= 0) {
            first = first ? first : i;
            last = i;
            cycles++;
        }
    }
    return cycles > 0 ? (double)cycles * MIXER_RATE / (last - first) : 0;
}
