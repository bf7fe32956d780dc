#include "sim/things.h"

#include "sim/things/behaviour.h"

static const Behaviour *const BEHAVIOURS[THING_KIND_COUNT] = {
    [THING_COIN] = &COIN,       [THING_GEM] = &GEM,         [THING_CHECKPOINT] = &CHECKPOINT,
    [THING_GOAL] = &GOAL,       [THING_SIGN] = &SIGN,       [THING_SPRING] = &SPRING,
    [THING_KEY] = &KEY,         [THING_LOCK] = &LOCK,       [THING_SWITCH] = &SWITCH,
    [THING_DOOR] = &DOOR,       [THING_CRUMBLE] = &CRUMBLE, [THING_PLATFORM] = &PLATFORM,
    [THING_BEETLE] = &BEETLE,   [THING_URCHIN] = &URCHIN,   [THING_MOTH] = &MOTH,
    [THING_SPITTER] = &SPITTER, [THING_CHASE] = &CHASE,     [THING_SCROLL] = &SCROLL,
};

Box thing_box(const Thing *thing, int clock)
{
    const FixedPoint offset = thing_offset(thing, clock);
    return box_moved(thing->box, fixed_floor(offset.x), fixed_floor(offset.y));
}

int thing_period(const Thing *thing)
{
    return thing->kind == THING_SPITTER ? thing->period : thing->route.period;
}

bool thing_is_present(const World *world, const Level *level, int id)
{
    const Thing *thing = &level->things[id];
    const Behaviour *behaviour = BEHAVIOURS[thing->kind];
    return behaviour->is_present ? behaviour->is_present(world, thing, id)
                                 : !world_is_gone(world, id);
}

bool thing_is_solid(const World *world, const Level *level, int id)
{
    return thing_kind_is_solid(level->things[id].kind) && thing_is_present(world, level, id);
}

void things_meet(Step *step)
{
    for (int i = 0; i < step->near.count && player_in_play(step->player); i++) {
        const int id = step->near.ids[i];
        const Behaviour *behaviour = BEHAVIOURS[step_thing(step, id)->kind];
        if (behaviour->meet && thing_is_present(step->world, step->level, id))
            behaviour->meet(step, id);
    }
}

void things_restore(World *world, const Level *level)
{
    for (int id = 0; id < level->thing_count; id++)
        if (!BEHAVIOURS[level->things[id].kind]->kept)
            thing_bits_remove(world->gone, id);
    world->clock = 0;
    world->opened = world->saved;
    world->front = (Front){NO_THING, 0};
    world->cracks.count = 0;
    world->holes.count = 0;
}
