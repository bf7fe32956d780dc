/* Seeded levels that use every glyph in every company, with no thought for play. */
#pragma once

#include "base/random.h"

constexpr int RANDOM_LEVEL_SIZE = 8192;

/* Writes the text of a level that loads. */
void random_level(Random *random, char text[RANDOM_LEVEL_SIZE]);
