/* When two states count as the same. No two lives are exactly alike, so the search tells states
 * apart only to a grain, and by what is near the player. */
#pragma once

#include "sim/world.h"

typedef enum {
    GRAIN_COARSE,
    GRAIN_MEDIUM,
    GRAIN_FINE, /* The solver's resolution. */
    /* Coarse, but by the clock instead of by what is near. It finds the route that must set off
     * late, because there is nowhere to wait between the start and a far platform. */
    GRAIN_LATE,
    GRAIN_COUNT
} Grain;

typedef enum {
    SCRUTINY_USUAL,
    SCRUTINY_EXACT, /* The fine grain tells places apart to the unit: twenty times the states. */
    SCRUTINY_LUCKY  /* Timing counts only for a rider: see luck.h. */
} Scrutiny;

/* A thing that moves, shoots or can be beaten. */
typedef struct {
    int id, period;
    int phase;
    Box box; /* Where it is, or where it shoots. */
} Neighbour;

constexpr int NEIGHBOUR_LIMIT = 256;

/* The neighbours of a place, as they were when last asked about. */
typedef struct {
    Scrutiny scrutiny;
    int cycle; /* The longest period of any platform, moth or spitter in the level. */
    int clock;
    int count;
    Neighbour list[NEIGHBOUR_LIMIT];
} Surroundings;

/* Whether it moves, shoots or can be beaten. */
bool thing_is_restless(const Thing *thing);

Surroundings surroundings_begin(const Level *level, Scrutiny scrutiny);

/* They serve for every state within a few moves of this one. */
void surroundings_find(Surroundings *surroundings, const World *world, const Level *level);

typedef struct {
    Hash hash;  /* Equal for states that are alike. */
    bool timed; /* It will change even if the player stands still. */
} Likeness;

Likeness likeness_of(const World *world, const Level *level, Surroundings *surroundings,
                     Grain grain);

/* Across or along, whichever is more; 0 if they touch. */
int gap_between(Box a, Box b);

constexpr int EDGE_LIMIT = 8;

/* Of states that are alike at the fine grain, the one that is farthest into a flat-out run or leap
 * may be the only one to clear a gap. Returns how far, from 0 to below EDGE_LIMIT. */
int likeness_edge(const Player *player);

/* Equal for states with the player in the same square of 16 units and the same things opened. */
Hash likeness_of_place(const World *world);

static inline bool has_footing(const Player *player)
{
    return player->state == PLAYER_ON_GROUND || player->state == PLAYER_ON_LADDER;
}
