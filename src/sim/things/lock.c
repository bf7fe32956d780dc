/* Locks are solid until a player with their key comes close. */
#include "sim/things/behaviour.h"

constexpr int REACH = 8;

static void meet(Step *step, int id)
{
    const Thing *lock = step_thing(step, id);
    Opened *opened = &step->world->opened;
    if (opened->keys & channel_bit(lock) &&
        step_touches(step, box_grown(lock->box, REACH, REACH))) {
        opened->locks |= channel_bit(lock);
        step_emit(step, EVENT_UNLOCK, id);
    }
}

static bool is_present(const World *world, const Thing *lock, int)
{
    return !(world->opened.locks & channel_bit(lock));
}

const Behaviour LOCK = {.meet = meet, .is_present = is_present};
