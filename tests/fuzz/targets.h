/* What the fuzzer feeds: each parser, and then whatever uses what it parsed. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "view/art.h"

/* Returns whether the data was accepted. Aborts if there is no target of that name. It runs in
 * the project's root. */
bool fuzz_feed(const char *target, const Art *art, const uint8_t *data, size_t size, Error *error);
