/* What a kind of thing does. Each kind is one file here and one row of the table in things.c. */
#pragma once

#include "sim/step.h"

typedef struct {
    /* Runs once a tick, after the player has moved, while the thing is near and present. */
    void (*meet)(Step *step, int id);
    /* nullptr for a thing that is there until step_remove takes it. */
    bool (*is_present)(const World *world, const Thing *thing, int id);
    /* Once removed, it stays so through a respawn. */
    bool kept;
} Behaviour;

extern const Behaviour COIN, GEM, CHECKPOINT, GOAL, SIGN, SPRING, KEY, LOCK, SWITCH, DOOR, CRUMBLE,
    PLATFORM, BEETLE, URCHIN, MOTH, SPITTER, CHASE, SCROLL;

/* Lets every thing near the player meet it. */
void things_meet(Step *step);

/* Puts back all that a respawn restores. */
void things_restore(World *world, const Level *level);

/* What goes on wherever the player is. */
void cracks_age(Step *step);
void front_advance(Step *step);

/* Whether a scroll has left all of `box` behind, out of view. */
bool front_hides(const Step *step, Box box);

static inline uint16_t channel_bit(const Thing *thing)
{
    return (uint16_t)(1U << thing->channel);
}
