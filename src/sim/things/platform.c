#include "sim/things/platform.h"

#include "sim/collide.h"
#include "sim/things/behaviour.h"

/* A player on foot steps up this far, so a platform need not be exactly level with the floor. */
#define BOARDING_STEP FIXED(2)

static Fixed top_at(const Thing *platform, int clock)
{
    return fixed_from_int(platform->box.y) + thing_offset(platform, clock).y;
}

/* Puts the feet on the platform, unless a floor or a ceiling is in the way. */
static bool stand_on(Step *step, const Thing *platform)
{
    const Fixed distance = top_at(platform, step->world->clock) - player_feet(step->player);
    return distance == 0 || collide_move_y(step, distance);
}

static FixedPoint velocity_of(const Thing *platform, int clock)
{
    const FixedPoint now = thing_offset(platform, clock);
    const FixedPoint before = thing_offset(platform, clock - 1);
    return (FixedPoint){now.x - before.x, now.y - before.y};
}

bool platform_carry(Step *step)
{
    Player *player = step->player;
    if (player->riding == NO_THING)
        return false;
    const Thing *platform = step_thing(step, player->riding);
    player->lift = velocity_of(platform, step->world->clock);
    collide_move_x(step, player->lift.x);
    if (!stand_on(step, platform) && player->lift.y < 0)
        step_hurt(step, player->riding);
    return true;
}

/* Across, fractions count: in whole units a rider on the very edge would be rounded off it. */
static bool crosses(const Step *step, const Thing *platform)
{
    const Player *player = step->player;
    const int clock = step->world->clock;
    const Fixed along =
        player->position.x - fixed_from_int(platform->box.x) - thing_offset(platform, clock).x;
    const bool walking = player->state == PLAYER_ON_GROUND && player->velocity.x;
    return along > -fixed_from_int(PLAYER_WIDTH) && along < fixed_from_int(platform->box.w) &&
           step->feet_before <= top_at(platform, clock - 1) + (walking ? BOARDING_STEP : 0) &&
           player_feet(player) >= top_at(platform, clock);
}

bool platform_catch(Step *step)
{
    Player *player = step->player;
    player->riding = NO_THING;
    if (step->dropping || player->state == PLAYER_ON_LADDER)
        return false;
    for (int i = 0; i < step->near.count; i++) {
        const int id = step->near.ids[i];
        const Thing *thing = step_thing(step, id);
        if (thing->kind == THING_PLATFORM && crosses(step, thing) && stand_on(step, thing)) {
            player->riding = (int16_t)id;
            player->lift = velocity_of(thing, step->world->clock);
        }
    }
    return player->riding != NO_THING;
}

const Behaviour PLATFORM = {};
