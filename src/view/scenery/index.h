/* Finds the rectangles that an area touches, in time that does not depend on how many others there
 * are. They are sorted by size class, then by band of that size, then from left to right. */
#pragma once

#include "base/geometry.h"

typedef struct {
    int size_class, band, id;
    float left;
} IndexEntry;

typedef struct {
    IndexEntry *entries;
    int count;
    unsigned size_classes; /* A bit for each that is in use. */
} RectIndex;

/* `entries` must have room for it. */
void rect_index_add(RectIndex *index, int id, WorldRect rect);
void rect_index_sort(RectIndex *index);

/* Lists, in rising order, the ids of all that touch `area` and of a few that are near it. `ids` has
 * room for every entry. Returns how many there are. */
int rect_index_find(const RectIndex *index, WorldRect area, int ids[]);
