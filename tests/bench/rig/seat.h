/* The whole game in this process, as the main loop drives it but with no window or sound. It saves
 * to a scratch folder. */
#pragma once

#include "screens/play.h"

typedef struct {
    Path folder;
    Game *game;
    Scene *scene;
    Frame frame; /* At the default scale. */
    Actions held;
} Seat;

/* At the title. */
Seat seat_open();
void seat_close(Seat *seat);

/* Opens a level or a replay, as dropping it on the window does, and settles. */
void seat_load(Seat *seat, const char *path);

/* Lets go of the keys, and waits for the curtain to open. */
void seat_settle(Seat *seat);

/* Presses and releases keys so that just these are held, and runs a tick. */
void seat_tick(Seat *seat, Actions actions);

void seat_draw(const Seat *seat);

/* While a level is being played. */
static inline const Play *seat_play(const Seat *seat)
{
    return (const Play *)stack_scene(&seat->game->stack);
}

/* Runs to the right and back again, with a hop now and then. */
Actions seat_wander(int tick);
