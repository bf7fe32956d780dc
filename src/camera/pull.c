#include "camera/pull.h"

#include "sim/things.h"

/* In units. */
constexpr int THREAT_SHOWN = 12; /* How much of a threat should be in view. */
/* The most of the view ahead that is given up to show a chase's front. */
constexpr int CHASE_GIVE = 16;
constexpr int SPITTER_NOTICE = 40;
/* Within this share of its radius, an attractor has all its pull. */
constexpr double FULL_PULL = 0.4;

bool attractor_place(const CameraMark *attractor, const Sight *sight, WorldPoint *place)
{
    const int thing = attractor->rig.target.index;
    if (thing == NO_THING) {
        *place = world_rect_centre(world_rect_from_box(attractor->area));
        return true;
    }
    *place = sight_centre(sight, thing);
    return thing_is_present(sight->world, sight->level, thing);
}

/* Several attractors share the aim by their weights. */
static WorldPoint attract(const Sight *sight, WorldPoint target, WorldPoint aim)
{
    const CameraPlan *plan = &sight->level->camera;
    WorldPoint sum = {0, 0};
    double total = 0;
    for (int i = 0; i < plan->mark_count; i++) {
        const CameraMark *mark = &plan->marks[i];
        WorldPoint place;
        if (mark->kind != MARK_ATTRACTOR || !attractor_place(mark, sight, &place))
            continue;
        const double nearness = 1 - hypot(place.x - target.x, place.y - target.y) / mark->radius;
        const double weight = mark->pull * smooth_step(nearness / (1 - FULL_PULL));
        sum.x += (place.x - aim.x) * weight;
        sum.y += (place.y - aim.y) * weight;
        total += weight;
    }
    return (WorldPoint){aim.x + sum.x / fmax(total, 1), aim.y + sum.y / fmax(total, 1)};
}

static WorldPoint show_chase(const Sight *sight, WorldPoint aim, double zoom)
{
    const Front front = sight->world->front;
    if (front.thing == NO_THING || sight->level->things[front.thing].kind != THING_CHASE)
        return aim;
    const Thing *chase = &sight->level->things[front.thing];
    const Axis axis = direction_axis(chase->facing);
    const double behind =
        (on_axis(aim, axis) - fixed_to_double(front.edge)) * direction_sign(chase->facing);
    const double give = real_clamp(behind + THREAT_SHOWN - half_view(axis, zoom), 0, CHASE_GIVE);
    const Point step = direction_step(chase->facing);
    return (WorldPoint){aim.x - step.x * give, aim.y - step.y * give};
}

/* A spitter stays in view while the player is in or near its line of fire. */
static WorldPoint show_spitters(const Sight *sight, WorldPoint aim, double zoom)
{
    const Box near = box_grown(player_box(&sight->world->player), SPITTER_NOTICE, PLAYER_HEIGHT);
    ThingList found;
    level_things_near(sight->level, near, &found);
    for (int i = 0; i < found.count; i++) {
        if (sight->level->things[found.ids[i]].kind != THING_SPITTER)
            continue;
        const double x = sight_centre(sight, found.ids[i]).x;
        aim.x = span_clamp(span_around(x, half_view(AXIS_X, zoom) - THREAT_SHOWN), aim.x);
    }
    return aim;
}

WorldPoint pull_aim(const Shot *shot, const Sight *sight, WorldPoint target, WorldPoint aim,
                    double zoom)
{
    if (shot->plain || shot->cue != NO_MARK)
        return aim;
    aim = attract(sight, target, aim);
    return shot->style == CAMERA_SMART ? show_spitters(sight, show_chase(sight, aim, zoom), zoom)
                                       : aim;
}
