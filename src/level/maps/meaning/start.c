/* Where the player can be put. */
#include <stdlib.h>

#include "level/maps/meaning/meaning.h"

constexpr int NUDGE_LIMIT = 2 * FULL_CELL;
constexpr int ROOMY_FLOOR = 3; /* Cells. */

static Tile tile_at(const Meaning *meaning, int x, int y)
{
    return (Tile)raster_at(&meaning->raster, x, y);
}

static bool is_open(Tile tile)
{
    return !tile_is_block(tile) && !tile_is_slope(tile) && tile != TILE_SPIKES;
}

static bool bears_weight(Tile tile)
{
    return tile_is_block(tile) || tile_is_slope(tile) || tile == TILE_LEDGE || tile == TILE_LADDER;
}

static CellRange cells_at(const Meaning *meaning, Point corner)
{
    return level_cells_under(meaning->level,
                             (Box){corner.x, corner.y, PLAYER_WIDTH, PLAYER_HEIGHT});
}

static bool has_room(const Meaning *meaning, Point corner)
{
    const Box bounds = level_bounds(meaning->level);
    if (corner.x < 0 || corner.x + PLAYER_WIDTH > bounds.w || corner.y >= bounds.h ||
        corner.y < -NUDGE_LIMIT)
        return false;
    const CellRange cells = cells_at(meaning, corner);
    FOR_EACH_CELL (cell, cells)
        if (!is_open(tile_at(meaning, cell.x, cell.y)))
            return false;
    return true;
}

bool start_make_room(const Meaning *meaning, Point *corner)
{
    for (int distance = 0; distance <= NUDGE_LIMIT; distance++) {
        for (int side = 0; side <= distance; side = side > 0 ? -side : 1 - side) {
            const Point tried = {corner->x + side, corner->y - (distance - abs(side))};
            if (has_room(meaning, tried)) {
                *corner = tried;
                return true;
            }
        }
    }
    return false;
}

bool start_is_safe(const Meaning *meaning, Point corner)
{
    const CellRange cells = cells_at(meaning, corner);
    for (int y = cells.last.y + 1; y < meaning->raster.height; y++) {
        bool lands = false;
        bool hurts = false;
        for (int x = cells.first.x; x <= cells.last.x; x++) {
            lands |= bears_weight(tile_at(meaning, x, y)) || tile_is_wind(tile_at(meaning, x, y));
            hurts |= tile_at(meaning, x, y) == TILE_SPIKES;
        }
        if (lands || hurts)
            return lands;
    }
    return false;
}

static Point corner_in(const Meaning *meaning, Cell cell)
{
    const Box box = level_cell_box(meaning->level, cell);
    return level_standing_in((Box){box.x, box.y, FULL_CELL, box.h});
}

static bool can_stand(const Meaning *meaning, Cell cell)
{
    const Tile floor = tile_at(meaning, cell.x, cell.y + 1);
    return (tile_is_block(floor) || floor == TILE_LEDGE) &&
           has_room(meaning, corner_in(meaning, cell));
}

/* The best place to stand in one connected stretch of air. */
typedef struct {
    int places;
    Cell best;
    int cost;
} Region;

static void consider(const Meaning *meaning, Region *region, Cell cell, const Point *near)
{
    if (!can_stand(meaning, cell))
        return;
    int cost;
    if (near) {
        const Point corner = corner_in(meaning, cell);
        cost = abs(corner.x - near->x) + abs(corner.y - near->y);
    } else { /* Toward the bottom left, but first of all with some floor to run on. */
        int floor = 1;
        while (floor < ROOMY_FLOOR && can_stand(meaning, (Cell){cell.x + floor, cell.y}))
            floor++;
        cost = (ROOMY_FLOOR - floor) * 2 * LEVEL_SIDE_LIMIT + cell.x - cell.y;
    }
    if (region->places++ == 0 || cost < region->cost) {
        region->best = cell;
        region->cost = cost;
    }
}

static Region flood(const Meaning *meaning, int first, bool seen[], int stack[])
{
    const Raster *raster = &meaning->raster;
    Region region = {};
    int count = 0;
    stack[count++] = first;
    seen[first] = true;
    while (count > 0) {
        const int index = stack[--count];
        const Cell cell = {index % raster->width, index / raster->width};
        consider(meaning, &region, cell, nullptr);
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            const Cell next = cell_toward(cell, way);
            const int at = next.y * raster->width + next.x;
            if (level_holds(meaning->level, next) && !seen[at] &&
                !tile_is_block((Tile)raster->cells[at])) {
                seen[at] = true;
                stack[count++] = at;
            }
        }
    }
    return region;
}

static bool roomiest_region(const Meaning *meaning, Region *best)
{
    const Raster *raster = &meaning->raster;
    const int count = raster->width * raster->height;
    bool *seen = calloc((size_t)count, sizeof *seen);
    int *stack = malloc((size_t)count * sizeof *stack);
    const bool enough = seen && stack;
    for (int i = 0; enough && i < count; i++) {
        if (seen[i] || tile_is_block((Tile)raster->cells[i]))
            continue;
        const Region region = flood(meaning, i, seen, stack);
        if (region.places > best->places)
            *best = region;
    }
    free(seen);
    free(stack);
    return enough;
}

bool start_search(const Meaning *meaning, const Point *near, Point *corner)
{
    Region region = {};
    if (!near && !roomiest_region(meaning, &region))
        return false;
    for (int y = 0; near && y < meaning->raster.height; y++)
        for (int x = 0; x < meaning->raster.width; x++)
            consider(meaning, &region, (Cell){x, y}, near);
    *corner = corner_in(meaning, region.places ? region.best : (Cell){0, -1});
    return true;
}
