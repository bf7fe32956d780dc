#include "solver/tally.h"

#include <string.h>

#include "base/numbers.h"

/* A slot is a hash with its number in place of the low bits, or 0. Capacities are powers of 2. */
constexpr int NUMBER_BITS = 12;
constexpr int FIRST_CAPACITY = 1024;
static_assert(TALLY_LIMIT == (1 << NUMBER_BITS) - 1, "the limit is also the number's mask");

void tally_free(Tally *tally, Allowance *allowance)
{
    allowance_give_back(allowance, tally->slots, tally->capacity * sizeof *tally->slots);
    *tally = (Tally){};
}

void tally_clear(Tally *tally)
{
    if (tally->count)
        memset(tally->slots, 0, tally->capacity * sizeof *tally->slots);
    tally->count = 0;
}

static uint64_t *find(const Tally *tally, Hash hash)
{
    for (size_t at = (size_t)(hash >> NUMBER_BITS);; at++) {
        uint64_t *slot = &tally->slots[at & (tally->capacity - 1)];
        if (!*slot || (*slot ^ hash) <= TALLY_LIMIT)
            return slot;
    }
}

bool tally_reserve(Tally *tally, Allowance *allowance, size_t more)
{
    Tally grown = {.count = tally->count,
                   .capacity = tally->capacity ? tally->capacity : FIRST_CAPACITY};
    while (tally->count + more > grown.capacity / 4 * 3)
        grown.capacity *= 2;
    if (grown.capacity == tally->capacity)
        return true;
    grown.slots = allowance_take(allowance, grown.capacity * sizeof *grown.slots);
    if (!grown.slots)
        return false;
    for (size_t at = 0; at < tally->capacity; at++)
        if (tally->slots[at])
            *find(&grown, tally->slots[at]) = tally->slots[at];
    tally_free(tally, allowance);
    *tally = grown;
    return true;
}

static int number_in(const uint64_t *slot)
{
    return (int)(*slot & TALLY_LIMIT);
}

static void store(Tally *tally, uint64_t *slot, Hash hash, int number)
{
    tally->count += !*slot;
    *slot = hash >> NUMBER_BITS << NUMBER_BITS | (uint64_t)int_min(number, TALLY_LIMIT);
}

int tally_count(Tally *tally, Hash hash)
{
    uint64_t *slot = find(tally, hash);
    const int before = number_in(slot);
    store(tally, slot, hash, before + 1);
    return before;
}

bool tally_raise(Tally *tally, Hash hash, int number)
{
    uint64_t *slot = find(tally, hash);
    const bool greater = int_min(number, TALLY_LIMIT) > number_in(slot);
    if (greater)
        store(tally, slot, hash, number);
    return greater;
}
