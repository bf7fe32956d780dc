/* The best run of each level, as a replay. Its file is named after the level's hash, so a level
 * that is moved keeps its ghost, and one that is edited starts another and leaves the old alone. */
#pragma once

#include "sim/replay.h"
#include "store/store.h"

/* Leaves a replay that wins the level, or one of no ticks. The caller frees
 * it either way. */
[[nodiscard]] bool ghost_load(Replay *ghost, const Store *store, const Level *level, Error *error);

/* Stores a winning run, unless the stored one is as fast. */
[[nodiscard]] bool ghost_offer(const Replay *run, const Store *store, const Level *level,
                               Error *error);
