#include "level/level.h"

#include <stdlib.h>

#include "level/scenery.h"

static void strings_free(Strings *strings)
{
    for (int i = 0; i < strings->count; i++)
        free(strings->lines[i]);
    free(strings->lines);
}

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
    *level = (Level){0};
}

Direction level_mounting(const Level *level, Cell cell)
{
    static const Direction PREFERRED[] = {TOWARD_UP, TOWARD_DOWN, TOWARD_RIGHT, TOWARD_LEFT};
    for (int i = 0; i < COUNT_OF(PREFERRED); i++) {
        const Tile holder = level_tile(level, cell_toward(cell, direction_opposite(PREFERRED[i])));
        if (tile_is_block(holder) || (holder == TILE_LEDGE && PREFERRED[i] == TOWARD_UP))
            return PREFERRED[i];
    }
    return TOWARD_UP;
}
