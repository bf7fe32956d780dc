/* Finds the things near a place in a time that does not depend on the size of the level. */
#pragma once

#include <stdint.h>

#include "level/thing.h"

typedef enum { INDEX_ALL, INDEX_SOLIDS } IndexScope;

/* A coarse grid; each bucket lists the things whose reach it overlaps. */
typedef struct {
    IndexScope scope;
    int shift; /* A bucket is 1 << shift units on a side. */
    int columns, rows;
    uint32_t *starts; /* Bucket b lists ids[starts[b]] up to ids[starts[b + 1]]. */
    uint16_t *ids;
} ThingIndex;

typedef struct {
    int count;
    uint16_t ids[THING_LIMIT];
} ThingList;

[[nodiscard]] bool thing_index_build(ThingIndex *index, const Thing things[], int count, Box bounds,
                                     IndexScope scope, Error *error);
void thing_index_free(ThingIndex *index);

/* Lists, in order of id, each thing whose reach overlaps `area`. */
void thing_index_find(const ThingIndex *index, const Thing things[], Box area, ThingList *found);
