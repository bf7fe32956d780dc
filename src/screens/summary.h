/* What menus show of the campaign's levels, and how they share them out among trails. */
#pragma once

#include "screens/game.h"

typedef struct {
    char name[LEVEL_NAME_SIZE];
    Theme theme;
    int hour, par_ticks, coins, gems;
} Summary;

/* A level that will not load has its key for a name; playing it says what is wrong. */
Summary summary_load(const Game *game, int place);

static inline Record summary_record(const Game *game, int place)
{
    return progress_record(&game->progress, game->campaign.levels[place].key);
}

/* Neighbouring levels of one world, as many as a diorama has steps. */
typedef struct {
    int first, count;
} Trail;

Trail trail_through(const Campaign *campaign, int place);
