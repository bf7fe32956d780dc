#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);

    /* Messages quote users' text, which must neither break the line nor drive the terminal. */
    for (char *c = error->text; *c; c++)
        if ((unsigned char)*c < ' ' || *c == '\x7f')
            *c = '?';
    return false;
}

bool error_prefix(Error *error, const char *format, ...)
{
    const Error cause = *error;
    char place[sizeof error->text / 2]; /* The longest path still leaves room for the cause. */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    return error_set(error, "%s: %s", place, cause.text);
}

bool error_out_of_memory(Error *error)
{
    return error_set(error, "out of memory");
}
