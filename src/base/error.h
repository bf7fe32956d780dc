/* What went wrong, as one line for a person. A function that can fail returns false or nullptr and
 * fills the caller's Error with the cause; each caller on the way up adds the place it knows. */
#pragma once

#define PRINTF_LIKE(index) [[gnu::format(printf, index, (index) + 1)]]

typedef struct {
    char text[1024];
} Error;

/* Sets the cause. Returns false, so that a failure is `return error_set(...)`. */
PRINTF_LIKE(2) bool error_set(Error *error, const char *format, ...);

/* Puts "PLACE: " before the cause. Returns false. */
PRINTF_LIKE(2) bool error_prefix(Error *error, const char *format, ...);

/* Returns false. */
bool error_out_of_memory(Error *error);
