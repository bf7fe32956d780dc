/* The frame that progress and settings share. The first line names the kind and the version, and
 * the last shows that nothing was cut off. Each line between is a keyword and what goes with it.
 *
 *     emberhop settings 1
 *     music 80
 *     end
 */
#pragma once

#include <stdio.h>

#include "base/file.h"

typedef struct {
    const char *kind;
    int version;
    bool (*read_line)(void *value, const char *keyword, char *rest, Error *error);
    void (*print_lines)(const void *value, FILE *file);
} DocumentFormat;

/* Cuts up `text`. On failure the lines before the bad one have been read. */
[[nodiscard]] bool document_parse(const DocumentFormat *format, void *value, Bytes text,
                                  const char *name, Error *error);

/* The caller frees `text`, after a failure too. */
[[nodiscard]] bool document_format(const DocumentFormat *format, const void *value, Bytes *text,
                                   Error *error);

/* Takes the next word of `*rest` as a number from 0 to `high`. */
[[nodiscard]] bool document_number(char **rest, int high, int *number, Error *error);
