#include "audio/pattern.h"

#include <string.h>

#include "audio/knobs.h"
#include "base/text.h"

Pattern pattern_begin(StepPool *pool, bool is_chords)
{
    return (Pattern){.steps = pool->steps + pool->count, .is_chords = is_chords};
}

/* Every step repeats the chord in force, so that playing never has to look back for it. */
static bool add_chord(Onset steps[], const char *word, int span, Error *error)
{
    if (!strcmp(word, "-"))
        steps[0] = steps[-1];
    else if (!notation_parse_chord(steps, word, error))
        return false;
    for (int i = 1; i < span; i++)
        steps[i] = steps[0];
    return true;
}

static bool add_notes(Pattern *pattern, Onset *onset, const char *word, int span, Error *error)
{
    if (!strcmp(word, ".")) {
        pattern->held = nullptr;
    } else if (strcmp(word, "-") != 0) {
        if (!notation_parse_notes(onset, word, error))
            return false;
        pattern->held = onset;
        pattern->follows_chords |= onset_follows_chord(onset);
    }
    if (pattern->held)
        pattern->held->length = (uint16_t)(pattern->held->length + span);
    return true;
}

bool pattern_add_word(Pattern *pattern, StepPool *pool, const char *word, int span, Error *error)
{
    if (pool->count + span > STEP_LIMIT)
        return error_set(error, "more than %d steps in all", STEP_LIMIT);
    if (pattern->length == 0 && !strcmp(word, "-"))
        return error_set(error, "'-' has nothing before it to hold");
    Onset *steps = pattern->steps + pattern->length;
    pattern->length += span;
    pool->count += span;
    return pattern->is_chords ? add_chord(steps, word, span, error)
                              : add_notes(pattern, steps, word, span, error);
}

static bool add_bar(Pattern *pattern, StepPool *pool, char *bar, int bar_steps, Error *error)
{
    const char *words[BAR_STEP_LIMIT] = {};
    int count = 0;
    for (const char *word; (word = text_next_word(&bar)); count++)
        if (count < bar_steps)
            words[count] = word;
    if (count > bar_steps || (count > 0 && bar_steps % count != 0))
        return error_set(error, "%d words cannot share %d steps equally", count, bar_steps);
    for (int i = 0; i < count; i++)
        if (!pattern_add_word(pattern, pool, words[i], bar_steps / count, error))
            return false;
    return true;
}

bool pattern_add_bars(Pattern *pattern, StepPool *pool, char *text, int bar_steps, Error *error)
{
    while (text) {
        const int number = pattern->length / bar_steps + 1;
        char *next = word_split(text, '|');
        if (!add_bar(pattern, pool, text, bar_steps, error))
            return error_prefix(error, "bar %d", number);
        text = next;
    }
    return true;
}
