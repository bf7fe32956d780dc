#include "sim/things/enemy.h"

#include "sim/collide.h"
#include "sim/things/behaviour.h"
#include "sim/tuning.h"

static Box body_of(const Step *step, int id)
{
    return thing_box(step_thing(step, id), step->world->clock);
}

void enemy_strike(Step *step, int id, Box danger)
{
    if (box_overlaps(player_heart(step->player), danger) && !front_hides(step, body_of(step, id)))
        step_hurt(step, id);
}

void enemy_meet(Step *step, int id)
{
    enemy_strike(step, id, box_grown(body_of(step, id), -1, -1));
}

bool enemy_meet_from_above(Step *step, int id)
{
    const Box body = body_of(step, id);
    if (!step_touches(step, body))
        return false;
    if (fixed_floor(step->feet_before) > body.y + STOMP_DEPTH) {
        enemy_meet(step, id);
        return false;
    }
    if (step->fall_speed < 0)
        return false;
    step_launch(step, STOMP_SPEED, JUMP_THRUST_TICKS, STOMP_LEAST_TICKS);
    collide_move_y(step, fixed_from_int(body.y) - player_feet(step->player));
    return true;
}

void enemies_undermine(Step *step, Box dug)
{
    const Box above = {dug.x, dug.y - 1, dug.w, 1};
    ThingList near;
    level_things_near(step->level, above, &near);
    for (int i = 0; i < near.count; i++) {
        const int id = near.ids[i];
        const Thing *thing = step_thing(step, id);
        if (thing_kind_is_on_foot(thing->kind) && !world_is_gone(step->world, id) &&
            box_overlaps(route_sweep(&thing->route, thing->box), above))
            step_remove(step, id, EVENT_STOMP);
    }
}
