/* Coins. They stay taken through a death. */
#include "sim/things/behaviour.h"

static void meet(Step *step, int id)
{
    if (step_touches(step, step_thing(step, id)->box)) {
        step->world->coins++;
        step_remove(step, id, EVENT_COIN);
    }
}

const Behaviour COIN = {.meet = meet, .kept = true};
