/* The hidden gem. It stays taken through a death. */
#include "sim/things/behaviour.h"

static void meet(Step *step, int id)
{
    if (step_touches(step, step_thing(step, id)->box)) {
        step->world->gems++;
        step_remove(step, id, EVENT_GEM);
    }
}

const Behaviour GEM = {.meet = meet, .kept = true};
