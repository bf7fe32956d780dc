/* When two states count as the same. No two lives are exactly alike, so the search tells states
 * apart only to a grain, and by what is near the player. */
#pragma once

#include "sim/world.h"

/* Each is finer than the one before. The last is the solver's resolution. */
typedef enum { GRAIN_COARSE, GRAIN_MEDIUM, GRAIN_FINE, GRAIN_COUNT } Grain;

/* The things round a place that move, shoot or can be beaten. */
typedef struct {
    ThingList things;
    int periods[THING_LIMIT];
} Surroundings;

/* They serve for every state within a few moves of this one. */
void surroundings_find(Surroundings *surroundings, const World *world, const Level *level);

typedef struct {
    Hash hash;  /* Equal for states that are alike. */
    bool timed; /* It will change even if the player stands still. */
} Likeness;

Likeness likeness_of(const World *world, const Level *level, const Surroundings *surroundings,
                     Grain grain);

/* Equal for states with the player in the same square of 16 units and the same things opened. */
Hash likeness_of_place(const World *world);
