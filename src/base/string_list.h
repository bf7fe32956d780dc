/* A list that owns its lines of text. */
#pragma once

#include "base/error.h"

/* Starts zeroed. */
typedef struct {
    char **lines;
    int count;
} Strings;

/* A line has room for any path; more is cut off. */
PRINTF_LIKE(3) bool strings_add(Strings *strings, Error *error, const char *format, ...);
void strings_free(Strings *strings);
