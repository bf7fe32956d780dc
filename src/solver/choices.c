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

/* All that the player may cover within `ticks`, if it does not pass through a wall or a floor. */
static Box range_of(const Player *player, int ticks)
{
    const Box box = player_box(player);
    const Fixed across = player->velocity.x + player->drift + player->lift.x;
    const int fall = player->state == PLAYER_ON_GROUND ? 0 : fixed_floor(FALL_CAP * ticks);
    const Box rising =
        box_moved(box, fixed_floor(across * ticks), -fixed_floor(JUMP_SPEED * ticks));
    return box_grown(box_union(box_moved(box, 0, fall), rising), fixed_floor(RUN_SPEED * ticks), 0);
}

/* Past the top of a jump, the button does nothing more until it has been let go. */
static bool is_jump_spent(const Player *player)
{
    return player->held & BUTTON_JUMP && !player->timers[TIMER_BUFFER] &&
           (player->state != PLAYER_IN_AIR || player->velocity.y > APEX_SPEED);
}

/* Adds `extra` with each way of steering, and with jump too. */
static void add(Choices *choices, const Player *player, Input extra, bool only_with_jump)
{
    static const Input STEERING[] = {BUTTON_RIGHT, BUTTON_LEFT, 0};
    for (int jump = only_with_jump; jump <= !is_jump_spent(player); jump++) {
        for (int i = 0; i < COUNT_OF(STEERING); i++) {
            const Input input = (Input)(extra | STEERING[i] | jump * BUTTON_JUMP);
            const int at = input == player->held ? 0 : choices->count;
            choices->inputs[choices->count++] = choices->inputs[0];
            choices->inputs[at] = input;
        }
    }
}

Choices choices_for(const World *world, const Level *level, int ticks)
{
    const Player *player = &world->player;
    const Box range = range_of(player, ticks);
    const Box box = player_box(player);
    const int feet = box.y + box.h;
    const Box over = {range.x, range.y - DIG_REACH, range.w, feet - range.y + DIG_REACH};
    const Box under = {range.x, feet, range.w, range.y + range.h - feet + DIG_REACH};
    const unsigned above = tiles_under(world, level, over);
    const unsigned below = tiles_under(world, level, under);
    const unsigned beside = tiles_under(world, level, box_grown(range, DIG_REACH, 0));

    Choices choices = {0};
    add(&choices, player, 0, false);
    if ((above | below) & 1U << TILE_LADDER) {
        add(&choices, player, BUTTON_UP, false);
        add(&choices, player, BUTTON_DOWN, false);
    } else if (below & 1U << TILE_LEDGE || player->riding != NO_THING) {
        add(&choices, player, BUTTON_DOWN, true);
    }
    if (beside & 1U << TILE_EARTH)
        add(&choices, player, BUTTON_DIG, false);
    if (above & 1U << TILE_EARTH)
        add(&choices, player, BUTTON_DIG | BUTTON_UP, false);
    if (below & 1U << TILE_EARTH)
        add(&choices, player, BUTTON_DIG | BUTTON_DOWN, false);
    return choices;
}
