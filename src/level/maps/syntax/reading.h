/* What lasts while one map and the files that it names are read: memory that is freed all at once,
 * what has been used of the limits, and the first error. After a failure every call still returns
 * something harmless, so a reader takes a run of values and then looks at `failed` once. */
#pragma once

#include <stddef.h>

#include "base/error.h"

typedef struct Block Block;

typedef struct {
    Error *error;
    bool failed;
    Block *blocks;
    int value_count;
    size_t byte_count;
} Reading;

/* A line of a file. Line 0 is the file as a whole. */
typedef struct {
    const char *path;
    int line;
} Place;

/* Puts "PATH:LINE: " before the cause. Returns false. */
bool place_prefix(Error *error, Place place);

void reading_free(Reading *reading);

/* Records "PATH:LINE: cause", unless something has failed already. Returns false. */
PRINTF_LIKE(3) bool reading_fail(Reading *reading, Place place, const char *format, ...);

/* Returns false. */
bool reading_out_of_memory(Reading *reading);

/* Each of these fails the reading and returns nullptr when out of memory. New memory is zeroed. */
void *reading_allocate(Reading *reading, size_t count, size_t size);
char *reading_copy(Reading *reading, const char *text, size_t length);

/* A short label that lasts as long as the reading; "" when out of memory. */
PRINTF_LIKE(2) const char *reading_print(Reading *reading, const char *format, ...);

/* array_grow, failing the reading where that returns nullptr. */
void *reading_grow(Reading *reading, void *items, int count, size_t item_size);
