#include "sim/world.h"

#include <string.h>

#include "sim/collide.h"
#include "sim/moves/moves.h"
#include "sim/things/behaviour.h"
#include "sim/things/spikes.h"

constexpr int NEAR_MARGIN = 24; /* More than the player can move, or reach, in a tick. */
/* The clocks stop here, after 200 days, rather than overflow. */
constexpr int TICK_LIMIT = 1 << 30;

static void begin_step(Step *step, World *world, const Level *level, Input input)
{
    Player *player = &world->player;
    step->world = world;
    step->player = player;
    step->level = level;
    step->input = input;
    step->pressed = input & (Input)~player->held;
    step->feet_before = player_feet(player);
    step->fall_speed = player->velocity.y;
    step->dropping = false;
    level_things_near(level, box_grown(player_box(player), NEAR_MARGIN, NEAR_MARGIN), &step->near);
}

static void place_player(World *world, const Level *level, Point corner)
{
    world->player = (Player){.position = {fixed_from_int(corner.x), fixed_from_int(corner.y)},
                             .riding = NO_THING,
                             .facing = 1,
                             .held = world->player.held};
    Step step;
    begin_step(&step, world, level, 0);
    world->player.state = collide_supported(&step) ? PLAYER_ON_GROUND : PLAYER_IN_AIR;
}

void world_start(World *world, const Level *level, Rules rules)
{
    memset(world, 0, sizeof *world);
    world->rules = rules;
    world->checkpoint = world->front.thing = NO_THING;
    place_player(world, level, level->start);
}

static void respawn(Step *step)
{
    World *world = step->world;
    things_restore(world, step->level);
    place_player(world, step->level,
                 world->checkpoint == NO_THING
                     ? step->level->start
                     : level_standing_in(step_thing(step, world->checkpoint)->box));
    step_emit(step, EVENT_RESPAWN, NO_THING);
}

static bool has_fallen_out(const Level *level, const Player *player)
{
    return player_box(player).y >= level_bounds(level).h;
}

static void play(Step *step)
{
    cracks_age(step);
    player_move(step);
    front_advance(step);
    things_meet(step);
    if (spikes_touch(step->level, step->player))
        step_hurt(step, NO_THING);
    if (has_fallen_out(step->level, step->player))
        step_kill(step, NO_THING);
}

void world_step(World *world, const Level *level, Input input)
{
    world->events.count = 0;
    if (world_won(world))
        return;
    world->tick = int_min(world->tick + 1, TICK_LIMIT);
    world->clock = int_min(world->clock + 1, TICK_LIMIT);
    Player *player = &world->player;
    for (int timer = 0; timer < TIMER_COUNT; timer++)
        player->timers[timer] = (uint8_t)int_max(player->timers[timer] - 1, 0);

    Step step;
    begin_step(&step, world, level, input);
    if (player_in_play(player))
        play(&step);
    else if (!player->timers[TIMER_RESPAWN])
        respawn(&step);
    player->held = input;
}

/* Whether a player who is left alone comes to rest alive. */
static bool is_safe(const World *start, const Level *level)
{
    constexpr int PATIENCE = 5 * TICKS_PER_SECOND;
    World world = *start;
    for (int tick = 0; tick < PATIENCE; tick++) {
        world_step(&world, level, 0);
        if (!player_in_play(&world.player) || world.player.state == PLAYER_ON_GROUND)
            break;
    }
    return player_in_play(&world.player);
}

bool world_resume(World *world, const Level *level, const Player *before, Rules rules)
{
    const Player old = *before; /* It may be this world's own. */
    const Box box = player_box(&old);
    world_start(world, level, rules);
    if (!player_in_play(&old) || world_is_solid(world, level, box))
        return false;
    place_player(world, level, (Point){box.x, box.y});
    world->player.facing = old.facing;
    if (is_safe(world, level))
        return true;
    world_start(world, level, rules);
    return false;
}
