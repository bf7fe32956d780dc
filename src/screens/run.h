/* One attempt at a level: its past, for rewinding and for a replay, and the ghost that it races. */
#pragma once

#include "sim/replay.h"
#include "sim/timeline.h"

/* Starts zeroed. */
typedef struct {
    Timeline past;
    Replay replay;
    bool whole;  /* The replay leads to the present. Otherwise it stops at the first run_splice. */
    bool helped; /* By an assist, a rewind or an edit: the time is not a best time. */
    Timeline best;
    World ghost; /* The best run at this tick, if `best` has any length. */
} Run;

/* `world` has just started. The ghost stays the same. */
[[nodiscard]] bool run_start(Run *run, const World *world, const Level *level, Error *error);

/* Races `ghost` from now on; an empty one is none. */
[[nodiscard]] bool run_race(Run *run, const Replay *ghost, const World *world, const Level *level,
                            Error *error);

/* Adds the tick that has just made `world` from `input`. */
[[nodiscard]] bool run_add(Run *run, Input input, const World *world, const Level *level,
                           Error *error);

/* Undoes up to `ticks` ticks and leaves that moment in `world`. Returns false if there are none. */
bool run_rewind(Run *run, int ticks, World *world, const Level *level);

/* Goes on from a world that play did not lead to. There is no rewinding past this. */
[[nodiscard]] bool run_splice(Run *run, const World *world, Error *error);

/* nullptr if there is none, or it has finished. */
const World *run_ghost(const Run *run);

void run_free(Run *run);
