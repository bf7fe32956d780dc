#include "solver/choices.h"

#include "sim/tuning.h"

/* A bit for each kind of tile under the box. */
static unsigned tiles_under(const World *world, const Level *level, Box box)
{
    const CellRange cells = level_cells_under(level, box);
    unsigned tiles = 0;
    FOR_EACH_CELL (cell, cells)
        tiles |= 1U << world_tile(world, level, cell);
    return tiles;
}

/* All that the player may cover within `ticks`, jumping or not. */
static Box range_of(const Player *player, int ticks)
{
    const Fixed across = player->velocity.x + player->drift + player->lift.x;
    const Fixed rise = int_min(player->velocity.y, -JUMP_SPEED);
    const Fixed fall = player->state == PLAYER_ON_GROUND ? 0 : FALL_CAP;
    const Box box = player_box(player);
    const Box swept =
        box_union(box_moved(box, 0, fixed_floor(fall * ticks)),
                  box_moved(box, fixed_floor(across * ticks), fixed_floor(rise * ticks)));
    return box_grown(swept, fixed_floor(RUN_SPEED * ticks), 0);
}

/* Once a jump is over, the button does nothing more until it has been let go. */
static bool is_jump_spent(const Player *player)
{
    return player->held & BUTTON_JUMP && !player->timers[TIMER_BUFFER] &&
           (player->state != PLAYER_IN_AIR || player->velocity.y > APEX_SPEED);
}

/* With nothing round to jump from, a press is better kept for later. */
static bool is_in_free_fall(const Player *player, const Level *level, Box round, unsigned tiles)
{
    if (tiles & ~(1U << TILE_AIR) || player->velocity.y <= APEX_SPEED ||
        player->timers[TIMER_COYOTE] || player->timers[TIMER_WALL_COYOTE])
        return false;
    ThingList near;
    level_things_near(level, round, &near);
    return near.count == 0;
}

/* Adds `buttons` with each way of steering. */
static void add(Choices *choices, Input held, Input buttons)
{
    static const Input STEERING[] = {BUTTON_RIGHT, BUTTON_LEFT, 0};
    for (int i = 0; i < COUNT_OF(STEERING); i++) {
        const Input input = buttons | STEERING[i];
        const int at = input == held ? 0 : choices->count;
        choices->inputs[choices->count++] = choices->inputs[0];
        choices->inputs[at] = input;
    }
}

Choices choices_for(const World *world, const Level *level, int ticks)
{
    const Player *player = &world->player;
    const Box range = range_of(player, ticks);
    const Box round = box_grown(range, DIG_REACH, 0);
    const int feet = player_box(player).y + PLAYER_HEIGHT;
    const Box over = {range.x, range.y - DIG_REACH, range.w, feet - range.y + DIG_REACH};
    const Box under = {range.x, feet, range.w, range.y + range.h - feet + DIG_REACH};
    const unsigned above = tiles_under(world, level, over);
    const unsigned below = tiles_under(world, level, under);
    const unsigned beside = tiles_under(world, level, round);

    const bool jumps = !is_jump_spent(player) &&
                       !is_in_free_fall(player, level, box_grown(round, 0, 1), beside | below);
    const bool climbs = (above | below) & 1U << TILE_LADDER;
    const bool drops = below & 1U << TILE_LEDGE || player->riding != NO_THING;
    const bool at_brink = (player->state == PLAYER_ON_GROUND || player->timers[TIMER_COYOTE]) &&
                          below & ~(1U << TILE_GROUND | 1U << TILE_EARTH);
    const struct {
        Input buttons;
        bool alone, with_jump;
    } uses[] = {
        {0, true, true},
        {BUTTON_UP, climbs, climbs},
        {BUTTON_DOWN, climbs || at_brink, climbs || drops},
        {BUTTON_DIG, beside & 1U << TILE_EARTH, beside & 1U << TILE_EARTH},
        {BUTTON_DIG | BUTTON_UP, above & 1U << TILE_EARTH, above & 1U << TILE_EARTH},
        {BUTTON_DIG | BUTTON_DOWN, below & 1U << TILE_EARTH, below & 1U << TILE_EARTH},
    };
    Choices choices = {};
    for (int i = 0; i < COUNT_OF(uses); i++) {
        if (uses[i].alone)
            add(&choices, player->held, uses[i].buttons);
        if (uses[i].with_jump && jumps)
            add(&choices, player->held, uses[i].buttons | BUTTON_JUMP);
    }
    return choices;
}
