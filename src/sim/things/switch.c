/* A touch throws a switch, for good, and opens the doors of its channel. */
#include "sim/things/behaviour.h"

static void meet(Step *step, int id)
{
    const Thing *lever = step_thing(step, id);
    Opened *opened = &step->world->opened;
    if (!(opened->doors & channel_bit(lever)) && step_touches(step, lever->box)) {
        opened->doors |= channel_bit(lever);
        step_emit(step, EVENT_SWITCH, id);
    }
}

const Behaviour SWITCH = {.meet = meet};
