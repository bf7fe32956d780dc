/* All instruments, effects and tunes, as read from the text that docs/sound.md describes. */
#pragma once

#include <stddef.h>

#include "audio/pattern.h"
#include "audio/sound.h"
#include "audio/timbre.h"

constexpr int NAME_SIZE = 24;
constexpr int INSTRUMENT_LIMIT = 96;
constexpr int LAYER_LIMIT = 3;    /* In an instrument. */
constexpr int PATTERN_LIMIT = 64; /* In a tune. */
constexpr int SECTION_LIMIT = 32; /* In a tune. */
constexpr int TRACK_LIMIT = 12;   /* In a section. */

typedef struct {
    char name[NAME_SIZE];
    int layer_count;
    Timbre layers[LAYER_LIMIT];
} Instrument;

/* An instrument playing a pattern. */
typedef struct {
    const Instrument *instrument;
    const Onset *steps;
    int length;
    int step_blocks;
    int transpose; /* Semitones. */
} ScoreTrack;

/* Tracks that start together: an effect, or a stretch of a tune. */
typedef struct {
    int blocks;
    int track_count;
    const Onset
        *chords; /* One for each step; short tracks repeat under them. nullptr in an effect. */
    ScoreTrack tracks[TRACK_LIMIT];
} Section;

typedef struct {
    float bar, steps, level, echo, feedback;
    int section_count;
    Section sections[SECTION_LIMIT];
} Song;

/* Starts as all zeros. It points into itself, so it is never copied. */
typedef struct {
    int instrument_count;
    Instrument instruments[INSTRUMENT_LIMIT];
    Section effects[SOUND_COUNT];
    Song songs[TUNE_COUNT];
    StepPool pool;
} Score;

/* Adds what `text` defines, cutting it up as it goes. A zero byte must follow its `size` bytes.
 * After a failure, which reads "NAME:LINE: cause", the score must not be played. */
[[nodiscard]] bool score_parse(Score *score, char *text, size_t size, const char *name,
                               Error *error);

/* Adds all the game's files from ASSETS/audio/, and fails if an effect or a tune is missing. */
[[nodiscard]] bool score_load(Score *score, const char *assets, Error *error);

/* How long the song plays before it repeats. */
int song_blocks(const Song *song);
