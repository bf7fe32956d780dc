#include "sim/things/platform.h"

#include "sim/collide.h"
#include "sim/things/behaviour.h"

/* A player on foot steps up this far, so a platform need not be exactly level with the floor. */
#define BOARDING_STEP FIXED(2)

static Fixed top_at(const Thing *platform, int clock)
{
    return fixed_from_int(platform->box.y) + thing_offset(platform, clock).y;
}

static Fixed feet(const Player *player)
{
    return player->position.y + fixed_from_int(PLAYER_HEIGHT);
}

/* Puts the feet on the platform. A floor in the way takes the player off it; a ceiling crushes. */
static bool stand_on(Step *step, int id)
{
    const Fixed distance = top_at(step_thing(step, id), step->world->clock) - feet(step->player);
    if (distance == 0 || collide_move_y(step, distance))
        return true;
    if (distance < 0)
        step_hurt(step, id);
    return false;
}

static FixedPoint velocity_of(const Thing *platform, int clock)
{
    const FixedPoint now = thing_offset(platform, clock);
    const FixedPoint before = thing_offset(platform, clock - 1);
    return (FixedPoint){now.x - before.x, now.y - before.y};
}

void platform_carry(Step *step)
{
    Player *player = step->player;
    if (player->riding == NO_THING)
        return;
    player->lift = velocity_of(step_thing(step, player->riding), step->world->clock);
    collide_move_x(step, player->lift.x);
    stand_on(step, player->riding);
}

static bool crosses(const Step *step, const Thing *platform)
{
    const Player *player = step->player;
    const int clock = step->world->clock;
    const Box box = player_box(player);
    const Box deck = thing_box(platform, clock);
    const Fixed step_up = player->state == PLAYER_ON_GROUND ? BOARDING_STEP : 0;
    return box.x < deck.x + deck.w && deck.x < box.x + box.w &&
           step->feet_before <= top_at(platform, clock - 1) + step_up &&
           feet(player) >= top_at(platform, clock);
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
        if (thing->kind == THING_PLATFORM && crosses(step, thing) && stand_on(step, id)) {
            player->riding = (int16_t)id;
            player->lift = velocity_of(thing, step->world->clock);
        }
    }
    return player->riding != NO_THING;
}

const Behaviour PLATFORM = {0};
