#include "base/string_list.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/file.h"

bool strings_add(Strings *strings, Error *error, const char *format, ...)
{
    char line[PATH_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    char **lines = array_grow(strings->lines, strings->count, sizeof *lines);
    if (!lines)
        return error_out_of_memory(error);
    strings->lines = lines;
    lines[strings->count] = strdup(line);
    return lines[strings->count++] || error_out_of_memory(error);
}

void strings_free(Strings *strings)
{
    for (int i = 0; i < strings->count; i++)
        free(strings->lines[i]);
    free(strings->lines);
}
