#include "sim/collide.h"
#include "sim/moves/moves.h"
#include "sim/things/enemy.h"
#include "sim/tuning.h"

/* What a swing reaches: up (-1), ahead (0) or down (1). */
static Box swing_box(const Player *player, int way)
{
    const Box box = player_box(player);
    if (way)
        return (Box){box.x, way > 0 ? box.y + box.h : box.y - DIG_REACH, box.w, DIG_REACH};
    return (Box){player->facing > 0 ? box.x + box.w : box.x - DIG_REACH, box.y, DIG_REACH, box.h};
}

/* How far across the player must move to fit the nearest column of earth, dug or not, that a
 * swing up or down reaches. So one swing cuts one cell, and the player slips into it. */
static int misalignment(const Step *step, Box swing)
{
    const Level *level = step->level;
    if (level->cell < swing.w)
        return 0;
    const CellRange cells = level_cells_under(level, swing);
    int least = 0;
    bool found = false;
    FOR_EACH_CELL (cell, cells) {
        const Box square = level_cell_box(level, cell);
        const int across = int_clamp(swing.x, square.x, square.x + square.w - swing.w) - swing.x;
        if (level_tile(level, cell) == TILE_EARTH && (!found || across * across < least * least)) {
            least = across;
            found = true;
        }
    }
    return least;
}

static bool cut(Step *step, Box swing)
{
    const CellRange cells = level_cells_under(step->level, swing);
    bool any = false;
    FOR_EACH_CELL (cell, cells) {
        if (world_tile(step->world, step->level, cell) == TILE_EARTH) {
            const Box square = level_cell_box(step->level, cell);
            holes_add(&step->world->holes, cell);
            step_emit_at(step, EVENT_DIG, box_centre(square), NO_THING);
            enemies_undermine(step, square);
            any = true;
        }
    }
    return any;
}

void move_dig(Step *step)
{
    Player *player = step->player;
    const bool pressed = step->pressed & BUTTON_DIG;
    if (pressed || (step->input & BUTTON_DIG && !player->timers[TIMER_DIG])) {
        const int way = input_y(step->input);
        const Box swing = swing_box(player, way);
        if (cut(step, box_moved(swing, way ? misalignment(step, swing) : 0, 0)) || pressed) {
            player->timers[TIMER_DIG] = DIG_TICKS;
            player->dig_y = (int8_t)way;
        }
    }
    if (player->timers[TIMER_DIG] && player->dig_y && !input_x(step->input)) {
        const Fixed across = fixed_from_int(misalignment(step, swing_box(player, player->dig_y)));
        collide_move_x(step, int_clamp(across, -DIG_SLIP, DIG_SLIP));
    }
}
