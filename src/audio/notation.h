/* The words that stand for notes ("F#4", "1+3!") and chords ("Bm7", "D/F#"). */
#pragma once

#include <stdint.h>

#include "base/error.h"

constexpr int ONSET_PITCH_LIMIT = 5;

/* What starts on one step of a pattern. */
typedef struct {
    /* MIDI numbers (60 is C4), or 1 to 8 for a member of whichever chord is then in force. */
    uint8_t pitches[ONSET_PITCH_LIMIT];
    uint8_t count;    /* 0 when nothing starts here. */
    uint8_t strength; /* Percent. */
    uint16_t length;  /* In steps. */
} Onset;

/* Each fills all of `onset` but its length. */
[[nodiscard]] bool notation_parse_notes(Onset *onset, const char *word, Error *error);
[[nodiscard]] bool notation_parse_chord(Onset *onset, const char *word, Error *error);

/* Whether `onset` needs a chord to say what it plays. */
bool onset_follows_chord(const Onset *onset);

/* The MIDI number of one of its pitches. `chord` may be nullptr if the step follows none. */
int onset_pitch(const Onset *onset, int index, const Onset *chord);
