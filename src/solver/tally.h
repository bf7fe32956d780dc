/* A small number for each of many hashes, in eight bytes apiece. Hashes are told apart by their
 * top 52 bits. */
#pragma once

#include "base/hash.h"
#include "solver/allowance.h"

constexpr int TALLY_LIMIT = 4095; /* Numbers stop here. */

/* Starts zeroed, with 0 for every hash. */
typedef struct {
    uint64_t *slots;
    size_t count, capacity;
} Tally;

void tally_free(Tally *tally, Allowance *allowance);

/* Back to 0 for every hash. */
void tally_clear(Tally *tally);

/* Makes room for `more` new hashes, as the next two need. Returns false when out of memory. */
bool tally_reserve(Tally *tally, Allowance *allowance, size_t more);

/* Adds one, and returns the number before. */
int tally_count(Tally *tally, Hash hash);

/* Sets the number if `number` is greater, and returns whether it was. */
bool tally_raise(Tally *tally, Hash hash, int number);
