#include "sim/moves/moves.h"
#include "sim/tuning.h"

/* -1, 0 or 1 on each axis: how the arrows that the player overlaps add up. */
static Point wind_on_player(const Step *step)
{
    Point sum = {0, 0};
    if (!level_may_have(step->level, TILE_WIND_RIGHT, TILE_WIND_UP))
        return sum;
    const CellRange cells = level_cells_under(step->level, player_heart(step->player));
    FOR_EACH_CELL (cell, cells) {
        const Tile tile = level_tile(step->level, cell);
        if (tile_is_wind(tile)) {
            sum.x += direction_step(tile_wind(tile)).x;
            sum.y += direction_step(tile_wind(tile)).y;
        }
    }
    return (Point){int_sign(sum.x), int_sign(sum.y)};
}

bool move_in_wind(Step *step)
{
    Player *player = step->player;
    const Point wind = wind_on_player(step);
    player->drift = int_approach(player->drift, wind.x * WIND_SPEED, WIND_EASE);
    if (wind.y > 0 && player->state != PLAYER_ON_GROUND)
        player->velocity.y = int_min(player->velocity.y + DOWNDRAUGHT_PULL, FALL_CAP);
    if (wind.y >= 0)
        return false;
    const Fixed speed = int_approach(player->velocity.y, -UPDRAUGHT_SPEED, UPDRAUGHT_PULL);
    /* A rise is never slower than the bob, or hovering at the top would die down to a tremble. */
    step_launch(step, speed < 0 ? int_max(-speed, UPDRAUGHT_BOB) : -speed, 0, UPDRAUGHT_RISE_TICKS);
    return true;
}
