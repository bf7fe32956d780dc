#include "view/puppet.h"

#include <math.h>
#include <stdlib.h>

#include "sim/tuning.h"

constexpr int LAND_TICKS = 9;
constexpr int RUNNING_LAND_TICKS = 4;
constexpr int GHOST_FADE = 64;
/* A longer move in one tick is a respawn or a seek: nothing lies between. */
constexpr int CUT_DISTANCE = 24;

constexpr double SINK_SPEED = 1.5;
constexpr double SETTLE_SHARE = 0.2;

static int frame_ticks(Sprite sprite)
{
    switch (sprite) {
    case SPRITE_PLAYER_IDLE:
    case SPRITE_PLAYER_LOOK_UP:
    case SPRITE_PLAYER_CROUCH:
    case SPRITE_PLAYER_CHEER:
        return 8;
    case SPRITE_PLAYER_LAND:
        return LAND_TICKS / 3;
    case SPRITE_PLAYER_CLIMB:
        return 6;
    default:
        return 4;
    }
}

static Sprite sprite_on_ground(const Puppet *puppet, const World *world)
{
    const Player *player = &world->player;
    const bool running = player->velocity.x != 0;
    for (int i = 0; i < world->events.count; i++)
        if (world->events.list[i].kind == EVENT_LAND &&
            world->events.list[i].speed > APEX_SPEED * 2)
            return SPRITE_PLAYER_LAND;
    if (puppet->sprite == SPRITE_PLAYER_LAND &&
        puppet->age + 1 < (running ? RUNNING_LAND_TICKS : LAND_TICKS))
        return SPRITE_PLAYER_LAND;
    if (running)
        return SPRITE_PLAYER_RUN;
    const int look = input_y(player->held);
    return look < 0 ? SPRITE_PLAYER_LOOK_UP : look > 0 ? SPRITE_PLAYER_CROUCH : SPRITE_PLAYER_IDLE;
}

static Sprite choose_sprite(const Puppet *puppet, const World *world)
{
    const Player *player = &world->player;
    if (player_in_play(player) && player->timers[TIMER_DIG])
        return (Sprite)(SPRITE_PLAYER_DIG_SIDE + player->dig_y);
    switch (player->state) {
    case PLAYER_DEAD:
        return SPRITE_PLAYER_DIE;
    case PLAYER_WON:
        return SPRITE_PLAYER_CHEER;
    case PLAYER_ON_LADDER:
        return SPRITE_PLAYER_CLIMB;
    case PLAYER_ON_WALL:
        return SPRITE_PLAYER_SLIDE;
    case PLAYER_ON_GROUND:
        return sprite_on_ground(puppet, world);
    case PLAYER_IN_AIR:
        break;
    }
    if (abs(player->velocity.y) <= APEX_SPEED * 3 / 2)
        return SPRITE_PLAYER_APEX;
    return player->velocity.y < 0 ? SPRITE_PLAYER_RISE : SPRITE_PLAYER_FALL;
}

/* The gap under the middle of the feet, if a slope is what holds the player. */
static int gap_to_slope(const World *world, const Level *level)
{
    const Box box = player_box(&world->player);
    const Box sole = {box.x, box.y + box.h, box.w, 1};
    const CellRange cells = level_cells_under(level, sole);
    bool on_slope = false;
    FOR_EACH_CELL (cell, cells)
        on_slope |= tile_is_slope(level_tile(level, cell));
    if (!on_slope || world->player.state != PLAYER_ON_GROUND || world->player.riding != NO_THING)
        return 0;
    int gap = 0;
    while (gap < PLAYER_WIDTH / 2 &&
           !world_is_solid(world, level, (Box){box_centre(box).x - 1, sole.y + gap, 2, 1}))
        gap++;
    return gap;
}

static WorldPoint foot_of(const Player *player)
{
    return (WorldPoint){fixed_to_double(player->position.x) + PLAYER_WIDTH / 2.0,
                        fixed_to_double(player->position.y) + PLAYER_HEIGHT};
}

/* The world stops at the goal, in mid-air too. The puppet goes on to the floor, if one is near. */
static double sink_at_goal(const Puppet *puppet, const World *world, const Level *level)
{
    constexpr int REACH = 48;
    const Box box = player_box(&world->player);
    for (int drop = 0; drop < REACH; drop++) {
        const Box sole = {box.x, box.y + box.h + drop, box.w, 1};
        if (world_is_solid(world, level, sole) ||
            level_tile(level, level_cell_at(level, box_centre(sole))) == TILE_LEDGE)
            return puppet->sink + (drop - puppet->sink) * SETTLE_SHARE;
    }
    return puppet->sink;
}

void puppet_start(Puppet *puppet, const World *world, const Level *level)
{
    *puppet = (Puppet){.sprite = SPRITE_PLAYER_IDLE};
    puppet_step(puppet, world, level);
    puppet->foot_before = puppet->foot;
}

void puppet_step(Puppet *puppet, const World *world, const Level *level)
{
    const Player *player = &world->player;
    const Sprite sprite = choose_sprite(puppet, world);
    const bool swings_again = player->timers[TIMER_DIG] == DIG_TICKS && player_in_play(player);
    const bool hangs = sprite == SPRITE_PLAYER_CLIMB && !player->velocity.x && !player->velocity.y;
    puppet->age = sprite != puppet->sprite || swings_again ? 0 : puppet->age + !hangs;
    puppet->sprite = sprite;
    puppet->facing = player->facing < 0 ? -1 : 1;

    if (world_won(world))
        puppet->sink = sink_at_goal(puppet, world, level);
    else
        puppet->sink +=
            real_clamp(gap_to_slope(world, level) - puppet->sink, -SINK_SPEED, 2 * SINK_SPEED);
    puppet->foot_before = puppet->foot;
    puppet->foot = foot_of(player);
    puppet->foot.y += puppet->sink;
    if (hypot(puppet->foot.x - puppet->foot_before.x, puppet->foot.y - puppet->foot_before.y) >
        CUT_DISTANCE) {
        puppet->sink = 0;
        puppet->foot = puppet->foot_before = foot_of(player);
    }
}

WorldPoint puppet_middle(const Puppet *puppet, double blend)
{
    const WorldPoint foot = world_point_between(puppet->foot_before, puppet->foot, blend);
    return (WorldPoint){foot.x, foot.y - PLAYER_HEIGHT / 2.0};
}

void puppet_draw(const Puppet *puppet, const Canvas *canvas, double blend, bool ghost)
{
    const Strip *strips = ghost ? canvas->art->ghost : canvas->art->strips;
    canvas_stand(canvas,
                 strip_frame(&strips[puppet->sprite], puppet->age / frame_ticks(puppet->sprite)),
                 world_point_between(puppet->foot_before, puppet->foot, blend),
                 (Style){.flip = puppet->facing < 0 ? FLIP_X : 0U, .fade = ghost ? GHOST_FADE : 0});
}
