#include "audio/notation.h"

#include <ctype.h>
#include <string.h>

#include "base/numbers.h"

constexpr int OCTAVE = 12;
constexpr int FIFTH = 7;
constexpr int MEMBER_COUNT = 8;
constexpr int TRIAD = 3;
constexpr int SOFT = 55;
constexpr int PLAIN = 100;
constexpr int LOUD = 140;

/* Each voice of a chord stays within an octave of these (D2 and G3), so that from one chord to the
 * next the upper voices move by small steps. */
constexpr int LOWEST_BASS = 38;
constexpr int LOWEST_UPPER = 55;

typedef struct {
    const char *suffix;
    int upper[TRIAD]; /* Semitones above the root. A seventh leaves its root to the bass. */
} Quality;

static const Quality QUALITIES[] = {
    {"", {0, 4, 7}},   {"m", {0, 3, 7}},   {"sus", {0, 5, 7}},
    {"7", {4, 7, 10}}, {"m7", {3, 7, 10}}, {"maj7", {4, 7, 11}},
};

/* Steps past a letter and any sharp or flat, giving semitones above C. */
static bool read_letter(const char **text, int *semitones)
{
    static const int FROM_A[] = {9, 11, 0, 2, 4, 5, 7};
    const int letter = toupper((unsigned char)**text) - 'A';
    if (letter < 0 || letter >= COUNT_OF(FROM_A))
        return false;
    const int accidental = ((*text)[1] == '#') - ((*text)[1] == 'b');
    *semitones = FROM_A[letter] + accidental;
    *text += accidental ? 2 : 1;
    return true;
}

static bool read_pitch(const char **text, uint8_t *pitch)
{
    int semitones;
    const bool named = read_letter(text, &semitones);
    const int digit = **text - '0';
    if (digit < 1 || digit > MEMBER_COUNT)
        return false;
    (*text)++;
    *pitch = (uint8_t)(named ? (digit + 1) * OCTAVE + semitones : digit);
    return true;
}

bool notation_parse_notes(Onset *onset, const char *word, Error *error)
{
    *onset = (Onset){};
    for (const char *at = word; read_pitch(&at, &onset->pitches[onset->count++]); at++) {
        if (*at != '+') {
            onset->strength = *at == '!' ? LOUD : *at == '?' ? SOFT : PLAIN;
            if (at[onset->strength != PLAIN])
                break;
            return true;
        }
        if (onset->count == ONSET_PITCH_LIMIT)
            return error_set(error, "more than %d notes at once", ONSET_PITCH_LIMIT);
    }
    return error_set(
        error, "expected a note from C1 to B8 or a chord member from 1 to 8, not '%.40s'", word);
}

/* The first pitch from `lowest` up with the same letter as `semitones`. */
static uint8_t pitch_from(int lowest, int semitones)
{
    return (uint8_t)(lowest + floor_mod(semitones - lowest, OCTAVE));
}

static Onset voice_chord(int root, const Quality *quality, int bass)
{
    Onset onset = {.pitches = {pitch_from(LOWEST_BASS, bass)}, .count = 2};
    onset.pitches[1] = pitch_from(onset.pitches[0] + 1, bass == root ? root + FIFTH : root);
    for (int pitch = LOWEST_UPPER; pitch < LOWEST_UPPER + OCTAVE; pitch++)
        for (int i = 0; i < TRIAD; i++)
            if (pitch == pitch_from(LOWEST_UPPER, root + quality->upper[i]))
                onset.pitches[onset.count++] = (uint8_t)pitch;
    return onset;
}

static const Quality *read_quality(const char **text)
{
    const size_t length = strcspn(*text, "/");
    for (int i = 0; i < COUNT_OF(QUALITIES); i++) {
        if (strlen(QUALITIES[i].suffix) == length && !strncmp(*text, QUALITIES[i].suffix, length)) {
            *text += length;
            return &QUALITIES[i];
        }
    }
    return nullptr;
}

/* `text` is empty or starts with a slash. */
static bool read_bass(const char *text, int *bass)
{
    if (!*text)
        return true;
    text++;
    return read_letter(&text, bass) && !*text;
}

bool notation_parse_chord(Onset *onset, const char *word, Error *error)
{
    const char *at = word;
    int root = 0;
    const Quality *quality = read_letter(&at, &root) ? read_quality(&at) : nullptr;
    int bass = root;
    if (!quality || !read_bass(at, &bass))
        return error_set(
            error, "expected a chord like D, Dm, Dsus, D7, Dm7, Dmaj7 or D/F#, not '%.40s'", word);
    *onset = voice_chord(root, quality, bass);
    return true;
}

bool onset_follows_chord(const Onset *onset)
{
    for (int i = 0; i < onset->count; i++)
        if (onset->pitches[i] <= MEMBER_COUNT)
            return true;
    return false;
}

int onset_pitch(const Onset *onset, int index, const Onset *chord)
{
    const int pitch = onset->pitches[index];
    if (pitch > MEMBER_COUNT)
        return pitch;
    return pitch <= chord->count ? chord->pitches[pitch - 1]
                                 : chord->pitches[pitch - 1 - TRIAD] + OCTAVE;
}
