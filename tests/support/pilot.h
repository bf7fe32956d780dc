/* Drives the game's screens without a window, on a small campaign and a store of its own. Whatever
 * goes wrong here fails the running test. */
#pragma once

#include "screens/play.h"

/* The campaign is a.lvl and b.lvl in one world, and c.lvl in another. Holding Right wins the
 * first and the last; b.lvl has spikes on the way. */
typedef struct {
    Path folder; /* Of the levels and of the store. */
    Disk disk;   /* The store's. */
    Game *game;
    Scene *scene;
    double now;
} Pilot;

/* Makes the files. No game runs yet. */
void pilot_open(Pilot *pilot);

/* Quits any game, and starts one. `level` is the name of a file in the folder, or nullptr. */
void pilot_start(Pilot *pilot, const char *level, AppOptions options);

void pilot_quit(Pilot *pilot);
void pilot_close(Pilot *pilot);

void pilot_send(Pilot *pilot, WindowEvent event);

/* Lets time pass as the main loop does: no ticks run while the game is asleep. */
void pilot_wait(Pilot *pilot, int ticks);

void pilot_hold(Pilot *pilot, Control control, int ticks);

/* Presses each for a tick, up to CONTROL_NONE, waiting out any curtain after it. */
void pilot_tap_all(Pilot *pilot, const Control controls[]);
#define pilot_tap(pilot, ...) pilot_tap_all(pilot, (Control[]){__VA_ARGS__, CONTROL_NONE})

/* Moves to the menu's row with this label, and chooses it. */
void pilot_choose(Pilot *pilot, const char *label);

/* Holds Right until the results take input. */
void pilot_win(Pilot *pilot);

/* Renders a frame, and returns a hash of its pixels. */
Hash pilot_draw(Pilot *pilot);

#define assert_screen(pilot, wanted) \
    assert_string_equal((pilot)->game->stack.top->kind->name, wanted)

Play *pilot_play(const Pilot *pilot);

static inline const World *pilot_world(const Pilot *pilot)
{
    return &pilot_play(pilot)->venue->stage->world;
}

/* As the store has it on disk. */
Record pilot_record(const Pilot *pilot, const char *key);
