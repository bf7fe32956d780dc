#include "audio/timbre.h"

#include "audio/block.h"
#include "audio/knobs.h"
#include "base/text.h"

constexpr int HARMONIC_LIMIT = 12;

/* The shortest times are still too long to click. */
static const Knob KNOBS[] = {
    {"level", offsetof(Timbre, level), 0, 1},
    {"pan", offsetof(Timbre, pan), -1, 1},
    {"echo", offsetof(Timbre, echo), 0, 1},
    {"attack", offsetof(Timbre, attack), 0.003, 10},
    {"decay", offsetof(Timbre, decay), 0.02, 20},
    {"sustain", offsetof(Timbre, sustain), 0, 1},
    {"release", offsetof(Timbre, release), 0.02, 10},
    {"ratio", offsetof(Timbre, ratio), 0.25, 16},
    {"slide", offsetof(Timbre, slide), -48, 48},
    {"glide", offsetof(Timbre, glide), 0.02, 10},
    {"vibrato", offsetof(Timbre, vibrato), 0, 12},
    {"rate", offsetof(Timbre, rate), 0.1, 40},
    {"vary", offsetof(Timbre, vary), 0, 12},
};

static const Timbre PLAIN = {.level = 0.1F,
                             .attack = 0.004F,
                             .decay = 1,
                             .release = 0.1F,
                             .ratio = 1,
                             .glide = 0.2F,
                             .rate = 5.2F};

/* Turns a unit vector a step at a time, which loads faster than a sine for each sample. */
static void add_harmonic(float wave[], int harmonic, double strength)
{
    const double angle = 2 * M_PI * harmonic / WAVE_SIZE;
    const double cosine = cos(angle);
    const double sine = sin(angle);
    double x = strength;
    double y = 0;
    for (int i = 0; i < WAVE_SIZE; i++) {
        wave[i] += (float)y;
        const double next_x = x * cosine - y * sine;
        y = x * sine + y * cosine;
        x = next_x;
    }
    wave[WAVE_SIZE] = wave[0];
}

static bool parse_harmonics(float wave[], char *list, Error *error)
{
    for (int harmonic = 1; list; harmonic++) {
        if (harmonic > HARMONIC_LIMIT)
            return error_set(error, "more than %d harmonics", HARMONIC_LIMIT);
        char *next = word_split(list, ',');
        double strength;
        if (!parse_real(list, 0, 1, &strength, error))
            return error_prefix(error, "a wave is 'noise' or harmonics such as 1,0.5");
        if (strength > 0)
            add_harmonic(wave, harmonic, strength);
        list = next;
    }
    return true;
}

bool timbre_parse(Timbre *timbre, char *rest, Error *error)
{
    char *wave = word_expect(&rest, "the wave", error);
    if (!wave)
        return false;
    *timbre = PLAIN;
    timbre->is_noise = text_same(wave, "noise");
    return (timbre->is_noise || parse_harmonics(timbre->wave, wave, error)) &&
           knobs_parse(timbre, KNOBS, COUNT_OF(KNOBS), rest, error);
}
