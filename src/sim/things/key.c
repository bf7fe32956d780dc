/* Keys. One opens every lock of its channel and is never used up, so none can be wasted. */
#include "sim/things/behaviour.h"

static void meet(Step *step, int id)
{
    const Thing *key = step_thing(step, id);
    if (step_touches(step, key->box)) {
        step->world->opened.keys |= channel_bit(key);
        step_emit(step, EVENT_KEY, id);
    }
}

static bool is_present(const World *world, const Thing *key, int)
{
    return !(world->opened.keys & channel_bit(key));
}

const Behaviour KEY = {.meet = meet, .is_present = is_present};
