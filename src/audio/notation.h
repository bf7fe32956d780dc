/* The words that stand for notes ("F#4", "1+3!") and chords ("Bm7", "D/F#"). */
#pragma once

#include <stdint.h>

#include "base/error.h"

enum { STEP_PITCH_LIMIT = 5 };

/* What starts on one step of a pattern. */
typedef struct {
    /* MIDI numbers (60 is C4), or 1 to 8 for a member of whichever chord is then in force. */
    uint8_t pitches[STEP_PITCH_LIMIT];
    uint8_t count;    /* 0 when nothing starts here. */
    uint8_t strength; /* Percent. */
    uint16_t length;  /* In steps. */
} Step;

/* Each fills all of `step` but its length. */
bool notation_parse_notes(Step *step, const char *word, Error *error);
bool notation_parse_chord(Step *step, const char *word, Error *error);

/* Whether `step` needs a chord to say what it plays. */
bool step_follows_chord(const Step *step);

/* The MIDI number of one of its pitches. `chord` may be NULL if the step follows none. */
int step_pitch(const Step *step, int index, const Step *chord);
