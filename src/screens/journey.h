/* The ways from one scene to the next. Where a file will not load, the player is told and stays. */
#pragma once

#include "screens/venue.h"

/* Reads the campaign and opens the first screen, as the game's options ask. */
[[nodiscard]] bool journey_begin(Game *game, Error *error);

/* A level of the campaign. */
[[nodiscard]] bool journey_source(const Game *game, int place, LevelSource *source, Error *error);
void journey_play(Game *game, int place);

/* Whether a level or the ending follows, and the way there. */
bool journey_has_next(const Venue *venue);
void journey_next(Game *game, const Venue *venue);

/* Watches a run of the level, and comes back. Without a replay it is the best run. */
void journey_watch(Game *game, const LevelSource *source, const Replay *replay);

/* Plays a level, or watches a replay. */
void journey_open_file(Game *game, const char *path);
