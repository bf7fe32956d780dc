/* Beetles walk to and fro. The answer is to stomp them. */
#include "sim/things/behaviour.h"
#include "sim/things/enemy.h"

static void meet(Step *step, int id)
{
    if (enemy_meet_from_above(step, id))
        step_remove(step, id, EVENT_STOMP);
}

const Behaviour BEETLE = {.meet = meet};
