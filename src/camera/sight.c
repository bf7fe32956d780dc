#include "camera/sight.h"

#include "sim/things.h"

WorldPoint player_centre(const Player *player)
{
    return (WorldPoint){fixed_to_double(player->position.x) + PLAYER_WIDTH / 2.0,
                        fixed_to_double(player->position.y) + PLAYER_HEIGHT / 2.0};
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

Axis front_axis(const Thing *front)
{
    return direction_step(front->facing).x ? AXIS_X : AXIS_Y;
}

int front_sign(const Thing *front)
{
    const Point step = direction_step(front->facing);
    return step.x + step.y;
}
