#include "level/maps/syntax/lookup.h"

constexpr int FIRST_CAPACITY = 8;

typedef struct LookupSlot {
    Hash key;
    void *value;
} Slot;

static Slot *find_slot(const Lookup *lookup, Hash key)
{
    size_t at = (size_t)hash_add(HASH_START, (int64_t)key);
    for (;; at++) {
        Slot *slot = &lookup->slots[at & (lookup->capacity - 1)];
        if (!slot->value || slot->key == key)
            return slot;
    }
}

void *lookup_get(const Lookup *lookup, Hash key)
{
    return lookup->capacity ? find_slot(lookup, key)->value : nullptr;
}

static bool grow(Lookup *lookup, Reading *reading)
{
    const size_t capacity = lookup->capacity ? 2 * lookup->capacity : FIRST_CAPACITY;
    const Lookup larger = {reading_allocate(reading, capacity, sizeof(Slot)), lookup->count,
                           capacity};
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < lookup->capacity; i++)
        if (lookup->slots[i].value)
            *find_slot(&larger, lookup->slots[i].key) = lookup->slots[i];
    *lookup = larger;
    return true;
}

bool lookup_put(Lookup *lookup, Reading *reading, Hash key, void *value)
{
    if (2 * lookup->count >= lookup->capacity && !grow(lookup, reading))
        return false;
    Slot *slot = find_slot(lookup, key);
    lookup->count += !slot->value;
    *slot = (Slot){key, value};
    return true;
}
