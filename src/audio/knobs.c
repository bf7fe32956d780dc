#include "audio/knobs.h"

#include <assert.h>
#include <string.h>

#include "base/text.h"

char *word_split(char *word, char mark)
{
    char *at = strchr(word, mark);
    if (!at)
        return nullptr;
    *at = '\0';
    return at + 1;
}

char *word_expect(char **rest, const char *what, Error *error)
{
    char *word = text_next_word(rest);
    if (!word)
        error_set(error, "the line ends before %s", what);
    return word;
}

bool knobs_parse(void *target, const Knob knobs[], int count, char *rest, Error *error)
{
    assert(count <= KNOB_LIMIT);
    const char *keys[KNOB_LIMIT] = {};
    for (int i = 0; i < count; i++)
        keys[i] = knobs[i].key;

    for (char *key; (key = text_next_word(&rest));) {
        const char *value = word_split(key, '=');
        if (!value)
            return error_set(error, "expected KEY=NUMBER without spaces, not '%.40s'", key);
        int index;
        if (!parse_choice(key, keys, count, &index, error))
            return false;
        const Knob *knob = &knobs[index];
        double number;
        if (!parse_real(value, knob->low, knob->high, &number, error))
            return error_prefix(error, "%s", knob->key);
        *(float *)((char *)target + knob->offset) = (float)number;
    }
    return true;
}
