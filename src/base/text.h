/* Cutting text into lines and words, in place, and reading values from them. */
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "base/geometry.h"

typedef struct {
    char *rest;
    int number; /* Of the line last returned, from 1. */
} Lines;

/* Starts on `size` bytes of UTF-8, past any byte-order mark. Fails on a zero byte, which is how
 * UTF-16 and binary files show, with "NAME:LINE:COLUMN: cause". */
[[nodiscard]] bool lines_open(Lines *lines, char *text, size_t size, const char *name,
                              Error *error);

/* The next line without its ending (LF, CRLF or CR), or nullptr after the last. */
char *lines_next(Lines *lines);

/* The next run of non-blanks in `*rest`, or nullptr. Blanks between double quotes belong to the
 * word; the quotes do not. */
char *text_next_word(char **rest);

/* Without blanks at either end. */
char *text_trim(char *text);

/* Whether two names are the same but for letter case and the choice of '-', '_' or space. */
bool text_same(const char *a, const char *b);

/* Fails, naming the limit, if `text` and its zero byte do not fit in `size` bytes. */
[[nodiscard]] bool text_copy(char *to, size_t size, const char *text, Error *error);

/* The column, from 1 and in characters, at which `at` stands in `line`. */
int text_column(const char *line, const char *at);

/* Decodes the UTF-8 character at `*text` and steps past it. A stray byte gives U+FFFD. */
unsigned text_next_character(const char **text);

/* Each reads the whole of `text`, or fails with a message that says what it expected. */
[[nodiscard]] bool parse_int(const char *text, int low, int high, int *value, Error *error);
[[nodiscard]] bool parse_real(const char *text, double low, double high, double *value,
                              Error *error);
[[nodiscard]] bool parse_bool(const char *text, bool *value, Error *error);

/* Two numbers, each within `limit` of zero, as "3,4" or "3x4". */
[[nodiscard]] bool parse_pair(const char *text, double limit, WorldPoint *value, Error *error);

/* The index of `text` among `count` names. The error lists them. */
[[nodiscard]] bool parse_choice(const char *text, const char *const names[], int count, int *index,
                                Error *error);
