/* Spikes are tiles, and point away from the block that holds them. */
#pragma once

#include "sim/things.h"

bool spikes_touch(const Level *level, const Player *player);
