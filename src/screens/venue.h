/* A level on its stage, with what playing it and watching it have in common: sound, the camera
 * key and the F3 overlay. */
#pragma once

#include "screens/game.h"

typedef struct {
    Level level;
    LevelSource source;
    int place; /* In the campaign, or NOT_IN_CAMPAIGN. */
    Stage *stage;
    bool frozen; /* By the F3 overlay, which can then ask for single steps. */
    int steps;
} Venue;

/* Takes the level over, even on failure, and leaves it zeroed. The source's options must outlive
 * the venue. Both return nullptr on failure. */
[[nodiscard]] Venue *venue_adopt(const Game *game, Level *level, const LevelSource *source,
                                 Error *error);
[[nodiscard]] Venue *venue_load(const Game *game, const LevelSource *source, Error *error);

/* Accepts nullptr. */
void venue_free(Venue *venue);

/* The level's own, or else its theme's. */
Tune venue_tune(const Venue *venue);

/* Returns whether the event was for the camera or the overlay. */
bool venue_event(Venue *venue, Game *game, const WindowEvent *event);

/* Call it once a tick. Returns false if the overlay holds this tick back. */
bool venue_may_step(Venue *venue, const Game *game);

/* Steps the stage, plays its sounds and calls `on_tick`. */
void venue_step(Venue *venue, const Game *game, Input input);

/* `look` needs no more than its blend, ghost and `no_hud`. */
void venue_draw(const Venue *venue, const Game *game, const Canvas *canvas, StageLook look);
