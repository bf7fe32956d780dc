#include "level/build.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/array.h"

/* No place in a level, or near one, is farther than this from its corner. */
constexpr int PLACE_LIMIT = 2 * LEVEL_SIDE_LIMIT * FULL_CELL;

bool level_make_grid(Level *level, int64_t width, int64_t height, Error *error)
{
    if (width < 1 || height < 1)
        return error_set(error, "the level has no cells");
    if (width > LEVEL_SIDE_LIMIT || height > LEVEL_SIDE_LIMIT || width * height > LEVEL_CELL_LIMIT)
        return error_set(error,
                         "%" PRId64 "x%" PRId64 " cells is past the limit of 16 million cells, "
                         "65,536 on a side",
                         width, height);
    level->width = (int)width;
    level->height = (int)height;
    level->tiles = calloc((size_t)(width * height), 1);
    return level->tiles || error_out_of_memory(error);
}

void level_put_tile(Level *level, Cell cell, Tile tile)
{
    if (!level_holds(level, cell))
        return;
    level->tiles[cell.y * level->width + cell.x] = (uint8_t)tile;
    level->tile_kinds |= 1U << tile;
}

bool level_can_place(const char *kind)
{
    ThingKind thing;
    return thing_kind_find(kind, &thing) || camera_plan_has_mark(kind);
}

bool level_kind_takes(const char *kind, const char *option)
{
    ThingKind thing;
    return thing_kind_find(kind, &thing) ? thing_takes(thing, option)
                                         : camera_plan_mark_takes(kind, option);
}

static bool is_near(int x, int y)
{
    return x > -PLACE_LIMIT && x < PLACE_LIMIT && y > -PLACE_LIMIT && y < PLACE_LIMIT;
}

static bool set_path(Thing *thing, const Placement *placement, Error *error)
{
    if (!thing_takes_path(thing->kind))
        return error_set(error, "a %s cannot follow a path", thing_kind_name(thing->kind));
    const Point middle = box_centre(placement->area);
    Point offsets[ROUTE_POINT_LIMIT];
    for (int i = 0; i < int_min(placement->path_count, ROUTE_POINT_LIMIT); i++) {
        const Point point = placement->path[i];
        if (!is_near(point.x, point.y))
            return error_set(error, "the path leaves the level");
        offsets[i] = (Point){point.x - middle.x, point.y - middle.y};
    }
    return route_set_points(&thing->route, offsets, placement->path_count, error);
}

bool level_adjust(Level *level, Thing *thing, const Placement *placement, Error *error)
{
    for (int i = 0; i < placement->option_count; i++) {
        const Option *option = &placement->options[i];
        if (!thing_set(thing, option->key, option->value, level->cell, error))
            return false;
    }
    return placement->path_count == 0 || set_path(thing, placement, error);
}

bool level_place(Level *level, const Placement *placement, Error *error)
{
    const Box area = placement->area;
    if (area.w < 1 || area.h < 1)
        return error_set(error, "the %.40s has no size", placement->kind);
    if (!is_near(area.x, area.y) || !is_near(area.w, area.h) ||
        !box_overlaps(area, level_bounds(level)))
        return error_set(error, "the %.40s lies outside the level's %dx%d cells", placement->kind,
                         level->width, level->height);

    ThingKind kind;
    if (!thing_kind_find(placement->kind, &kind))
        return camera_plan_place(&level->camera, placement, level->cell, error);
    if (level->thing_count == THING_LIMIT)
        return error_set(error, "more than the limit of %d things (coins, enemies, platforms...)",
                         THING_LIMIT);
    Thing *things = array_grow(level->things, level->thing_count, sizeof *things);
    if (!things)
        return error_out_of_memory(error);
    level->things = things;
    Thing *thing = &things[level->thing_count++];
    *thing = thing_make(kind, area);
    return level_adjust(level, thing, placement, error);
}
