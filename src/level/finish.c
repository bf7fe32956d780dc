/* What follows from a level's tiles and things once they are all in place. */
#include "level/build.h"
#include "level/fit.h"

static Hash hash_box(Hash hash, Box box)
{
    return hash_add(hash_add(hash_add(hash_add(hash, box.x), box.y), box.w), box.h);
}

static Hash hash_thing(Hash hash, const Thing *thing)
{
    const Route *route = &thing->route;
    const int numbers[] = {(int)thing->kind, (int)thing->facing, thing->channel, thing->period,
                           thing->phase,     thing->range,       route->count,   route->home,
                           route->speed,     route->wait};
    for (int i = 0; i < COUNT_OF(numbers); i++)
        hash = hash_add(hash, numbers[i]);
    for (int i = 0; i < route->count; i++)
        hash = hash_add(hash_add(hash, route->points[i].offset.x), route->points[i].offset.y);
    return hash_box(hash, thing->box);
}

/* Covers only what play depends on, so a new name, look, camera or wording keeps replays good. */
static Hash hash_level(const Level *level)
{
    Hash hash =
        hash_box(HASH_START, (Box){level->start.x, level->start.y, level->width, level->height});
    hash = hash_add(hash_add(hash, level->cell), level->run_ticks);
    for (int i = 0; i < level->width * level->height; i++)
        hash = hash_add(hash, level->tiles[i]);
    for (int id = 0; id < level->thing_count; id++)
        hash = hash_thing(hash, &level->things[id]);
    return hash;
}

static unsigned channels_of(const Level *level, ThingKind kind)
{
    unsigned channels = 0;
    for (int id = 0; id < level->thing_count; id++)
        if (level->things[id].kind == kind)
            channels |= 1U << level->things[id].channel;
    return channels;
}

static bool warn_if_never_opened(Level *level, ThingKind closed, ThingKind opener, Error *error)
{
    const unsigned orphans = channels_of(level, closed) & ~channels_of(level, opener);
    for (int channel = 1; channel <= CHANNEL_LIMIT; channel++)
        if (orphans >> channel & 1 &&
            !strings_add(&level->warnings, error, "a %s on channel %d has no %s",
                         thing_kind_name(closed), channel, thing_kind_name(opener)))
            return false;
    return true;
}

static bool index_things(Level *level, IndexScope scope, Error *error)
{
    return thing_index_build(&level->index, level->things, level->thing_count, level_bounds(level),
                             scope, error);
}

bool level_finish(Level *level, Error *error)
{
    /* Fitting looks for doors through the index, and then changes how far things reach. */
    if (!index_things(level, INDEX_SOLIDS, error) || !level_fit(level, error) ||
        !index_things(level, INDEX_ALL, error))
        return false;
    for (int id = 0; id < level->thing_count; id++) {
        level->counts[level->things[id].kind]++;
        route_schedule(&level->things[id].route);
    }
    level->hash = hash_level(level);
    return warn_if_never_opened(level, THING_DOOR, THING_SWITCH, error) &&
           warn_if_never_opened(level, THING_LOCK, THING_KEY, error) &&
           camera_plan_finish(&level->camera, level->things, level->thing_count, error);
}
