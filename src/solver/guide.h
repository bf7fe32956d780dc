/* Guesses how far the player has left to go, by way of whatever keys and switches are needed. */
#pragma once

#include "sim/world.h"
#include "solver/chart.h"
#include "solver/heap.h"

constexpr int FIELD_LIMIT = 128;

/* For each plot, the price of the way on from there while certain gates are open. */
typedef struct {
    Gates open;
    int *prices;
} PriceField;

typedef struct {
    Allowance *allowance;
    Chart chart;
    Gates useful; /* Those that have both something to open and something that opens it. */
    ThingList targets;
    PriceField fields[FIELD_LIMIT]; /* Made as needed. The first has every gate open. */
    int field_count, field_limit;
    Heap frontier;
} Guide;

/* Each returns false when out of memory. The guide takes at most a quarter of the allowance. */
bool guide_begin(Guide *guide, const Level *level, Allowance *allowance);

/* From now on it leads to the nearest of these things. Call it before guide_distance. */
bool guide_aim(Guide *guide, const ThingList *targets);

void guide_free(Guide *guide);

/* In units of running. It may be wrong by any amount. */
int guide_distance(Guide *guide, const Player *player, Opened opened);
