/* A line of notes or of chords, laid out in equal steps. */
#pragma once

#include "audio/notation.h"

constexpr int STEP_LIMIT = 32768;
constexpr int BAR_STEP_LIMIT = 48;

/* Where every pattern's steps live. Only the newest pattern can grow. */
typedef struct {
    Onset steps[STEP_LIMIT];
    int count;
} StepPool;

typedef struct {
    Onset *steps;
    int length;
    bool is_chords;
    bool follows_chords;
    Onset *held; /* The note that a "-" would lengthen, or nullptr in a rest. */
} Pattern;

Pattern pattern_begin(StepPool *pool, bool is_chords);

/* Adds one word, `span` steps long: notes or a chord, "-" to hold, or "." to rest. */
[[nodiscard]] bool pattern_add_word(Pattern *pattern, StepPool *pool, const char *word, int span,
                                    Error *error);

/* Adds "| WORD... | WORD... |". The words of a bar share its `bar_steps` equally. */
[[nodiscard]] bool pattern_add_bars(Pattern *pattern, StepPool *pool, char *text, int bar_steps,
                                    Error *error);
