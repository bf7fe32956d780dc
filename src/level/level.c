#include "level/level.h"

#include <stdlib.h>

#include "level/scenery.h"

void level_free(Level *level)
{
    for (int id = 0; id < level->thing_count; id++)
        thing_free(&level->things[id]);
    free(level->things);
    free(level->tiles);
    camera_plan_free(&level->camera);
    scenery_free(level->scenery);
    thing_index_free(&level->index);
    strings_free(&level->sources);
    strings_free(&level->notes);
    strings_free(&level->warnings);
    *level = (Level){};
}

bool level_is_ladder(const Level *level, Cell cell)
{
    const bool ledge = level_tile(level, cell) == TILE_LEDGE;
    return level_tile(level, ledge ? cell_toward(cell, TOWARD_DOWN) : cell) == TILE_LADDER;
}

static bool is_walkway(const Level *level, Cell cell)
{
    const Tile tile = level_tile(level, cell);
    const Tile above = level_tile(level, cell_toward(cell, TOWARD_UP));
    return tile == TILE_LEDGE ||
           (tile_is_block(tile) && !tile_is_block(above) && !tile_is_slope(above));
}

bool level_is_ledge(const Level *level, Cell cell)
{
    if (level_tile(level, cell) != TILE_LADDER)
        return level_tile(level, cell) == TILE_LEDGE;
    return !level_is_ladder(level, cell_toward(cell, TOWARD_UP)) ||
           is_walkway(level, cell_toward(cell, TOWARD_LEFT)) ||
           is_walkway(level, cell_toward(cell, TOWARD_RIGHT));
}

Direction level_mounting(const Level *level, Cell cell)
{
    static const Direction PREFERRED[] = {TOWARD_UP, TOWARD_DOWN, TOWARD_RIGHT, TOWARD_LEFT};
    const Cell below = cell_toward(cell, TOWARD_DOWN);
    if (below.y == level->height || level_is_ledge(level, below))
        return TOWARD_UP;
    for (int i = 0; i < COUNT_OF(PREFERRED); i++)
        if (tile_is_block(level_tile(level, cell_toward(cell, direction_opposite(PREFERRED[i])))))
            return PREFERRED[i];
    return TOWARD_UP;
}
