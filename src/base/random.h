/* Seeded random numbers, for looks and for tests. The simulation uses none. */
#pragma once

#include "base/hash.h"

/* Any value is a good seed: `Random random = {7};`. */
typedef struct {
    uint64_t state;
} Random;

static inline uint32_t random_next(Random *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    return (uint32_t)(hash_add(hash_add(random->state, 1), 2) >> 32);
}

/* From `low` to `high`, both included. */
static inline int random_int(Random *random, int low, int high)
{
    return low + (int)(random_next(random) % (uint32_t)(high - low + 1));
}

static inline double random_real(Random *random, double low, double high)
{
    return low + (high - low) * random_next(random) / UINT32_MAX;
}
