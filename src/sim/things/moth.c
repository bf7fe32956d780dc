/* Moths fly a path. They hurt from the side, but a stomp only bounces: they are stepping stones. */
#include "sim/things/behaviour.h"
#include "sim/things/enemy.h"

static void meet(Step *step, int id)
{
    if (enemy_meet_from_above(step, id))
        step_emit(step, EVENT_STOMP, id);
}

const Behaviour MOTH = {.meet = meet};
