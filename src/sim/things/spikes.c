#include "sim/things/spikes.h"

/* In sixteenths of a cell. The picture is 8 high and 16 wide. */
constexpr int SPIKE_HEIGHT = 6;
constexpr int SPIKE_INSET = 2;

Box spikes_box(const Level *level, Cell cell)
{
    const Point way = direction_step(level_mounting(level, cell));
    const int blunt = (FULL_CELL - SPIKE_HEIGHT) * level->cell / FULL_CELL;
    const int inset = SPIKE_INSET * level->cell / FULL_CELL;
    const Box box = box_grown(level_cell_box(level, cell), way.x ? 0 : -inset, way.y ? 0 : -inset);
    return (Box){box.x + (way.x < 0) * blunt, box.y + (way.y < 0) * blunt,
                 box.w - (way.x != 0) * blunt, box.h - (way.y != 0) * blunt};
}

bool spikes_touch(const Level *level, const Player *player)
{
    if (!level_may_have(level, TILE_SPIKES, TILE_SPIKES))
        return false;
    const Box heart = player_heart(player);
    const CellRange cells = level_cells_under(level, heart);
    FOR_EACH_CELL (cell, cells)
        if (level_tile(level, cell) == TILE_SPIKES && box_overlaps(heart, spikes_box(level, cell)))
            return true;
    return false;
}
