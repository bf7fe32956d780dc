/* The words of a statement in a sound file, and its KEY=NUMBER settings. */
#pragma once

#include <stddef.h>

#include "base/error.h"

/* A float that a file may set, `offset` bytes into some struct. */
typedef struct {
    const char *key;
    size_t offset;
    double low, high;
} Knob;

constexpr int KNOB_LIMIT = 16;

/* Ends `word` at its first `mark` and returns what followed, or nullptr if it has none. */
char *word_split(char *word, char mark);

/* The next word, or nullptr and an error that says `what` is missing. */
[[nodiscard]] char *word_expect(char **rest, const char *what, Error *error);

/* Reads all of `rest` into `target`. */
[[nodiscard]] bool knobs_parse(void *target, const Knob knobs[], int count, char *rest,
                               Error *error);
