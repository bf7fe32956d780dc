/* The beacon that ends a level. */
#include "sim/things/behaviour.h"

static void meet(Step *step, int id)
{
    if (step_touches(step, step_thing(step, id)->reach)) {
        step->player->state = PLAYER_WON;
        step->player->velocity = step->player->lift = (FixedPoint){0, 0};
        step_emit(step, EVENT_WIN, id);
    }
}

const Behaviour GOAL = {.meet = meet};
