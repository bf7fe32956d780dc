/* Lanterns. The last one touched is where the player respawns, with what was open then. */
#include "sim/things/behaviour.h"

static void meet(Step *step, int id)
{
    World *world = step->world;
    if (!step_touches(step, step_thing(step, id)->reach))
        return;
    world->saved = world->opened;
    if (world->checkpoint != id)
        step_emit(step, EVENT_CHECKPOINT, id);
    world->checkpoint = id;
}

const Behaviour CHECKPOINT = {.meet = meet};
