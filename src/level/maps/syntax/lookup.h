/* A hash table, whose memory belongs to a reading. A zeroed one is empty. */
#pragma once

#include "base/hash.h"
#include "level/maps/syntax/reading.h"

typedef struct {
    struct LookupSlot *slots;
    size_t count, capacity;
} Lookup;

/* nullptr if the key is not there. */
void *lookup_get(const Lookup *lookup, Hash key);

/* Replaces what the key had. `value` is not nullptr. */
bool lookup_put(Lookup *lookup, Reading *reading, Hash key, void *value);
