/* One tick in the making: what the player's moves and the things' behaviours work on. Private to
 * the simulation. */
#pragma once

#include "sim/things.h"

typedef struct {
    World *world;
    Player *player;
    const Level *level;
    Input input;
    Input pressed;     /* Held now but not during the last tick. */
    Fixed feet_before; /* Where they were when the tick began. */
    Fixed fall_speed;  /* Before anything stopped the fall. */
    bool dropping;     /* Ledges and platforms let the player down. */
    ThingList near;    /* All that the player can meet during this tick. */
} Step;

static inline const Thing *step_thing(const Step *step, int id)
{
    return &step->level->things[id];
}

static inline bool step_touches(const Step *step, Box box)
{
    return box_overlaps(player_box(step->player), box);
}

void step_emit_at(Step *step, EventKind kind, Point at, int thing);

/* An event at the player's feet, or in the middle of a thing. */
void step_emit(Step *step, EventKind kind, int thing);

/* Takes a thing out of the world, with an event. */
void step_remove(Step *step, int thing, EventKind kind);

/* Throws the player upward. The speed lasts `thrust` ticks while jump is held, and the first
 * `least` ticks count as held whatever the player does. */
void step_launch(Step *step, Fixed speed, int thrust, int least);

void step_kill(Step *step, int cause);

/* Kills, unless the rules say that nothing hurts. `cause` is a thing or NO_THING. */
void step_hurt(Step *step, int cause);
