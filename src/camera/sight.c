#include "camera/sight.h"

#include "sim/things.h"

Sight sight_first(const Level *level, const World *world)
{
    const FixedPoint corner = world->player.position;
    return (Sight){.level = level,
                   .world = world,
                   .player = {fixed_to_double(corner.x) + PLAYER_WIDTH / 2.0,
                              fixed_to_double(corner.y) + PLAYER_HEIGHT / 2.0},
                   .fresh = true};
}

Sight sight_of(const Level *level, const World *world, WorldPoint before)
{
    Sight sight = sight_first(level, world);
    sight.fresh = sight_has_event(&sight, EVENT_RESPAWN);
    if (!sight.fresh)
        sight.velocity = (WorldPoint){sight.player.x - before.x, sight.player.y - before.y};
    return sight;
}

WorldPoint sight_centre(const Sight *sight, int thing)
{
    if (thing == NO_THING)
        return sight->player;
    const Thing *found = &sight->level->things[thing];
    const FixedPoint offset = thing_offset(found, sight->world->clock);
    return (WorldPoint){span_middle(box_span(found->box, AXIS_X)) + fixed_to_double(offset.x),
                        span_middle(box_span(found->box, AXIS_Y)) + fixed_to_double(offset.y)};
}

bool sight_has_event(const Sight *sight, EventKind kind)
{
    const Events *events = &sight->world->events;
    for (int i = 0; i < events->count; i++)
        if (events->list[i].kind == kind)
            return true;
    return false;
}

Span sight_keeping_player(const Sight *sight, Axis axis, double zoom, double margin)
{
    const double half_player = (axis == AXIS_X ? PLAYER_WIDTH : PLAYER_HEIGHT) / 2.0;
    return span_around(on_axis(sight->player, axis),
                       fmax(0, half_view(axis, zoom) - half_player - margin));
}
