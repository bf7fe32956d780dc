#include "view/props.h"

constexpr int FRAMES = 4;
constexpr int FRAME_TICKS = 14;
constexpr int FLOOR_PROPS = 6;
constexpr int CEILING_PROPS = 2;
constexpr int LANDMARKS = 4;
constexpr int PROP_ODDS = 3;        /* One in so many cells of floor has a prop. */
constexpr int LANDMARK_SPACING = 7; /* Cells, on average. */
constexpr int LANDMARK_ROWS = 4;

static bool is_free_of_things(const Level *level, Box area)
{
    ThingList near;
    level_things_near(level, area, &near);
    for (int i = 0; i < near.count; i++) {
        const Thing *thing = &level->things[near.ids[i]];
        const bool fixed = !thing->route.points && thing->kind != THING_COIN &&
                           thing->kind != THING_CHASE && thing->kind != THING_SCROLL;
        if (fixed && box_overlaps(thing->box, area))
            return false;
    }
    return true;
}

static bool is_open(const Level *level, Cell cell)
{
    const Tile tile = level_tile(level, cell);
    return cell.y >= 0 && (tile == TILE_AIR || tile_is_wind(tile));
}

/* `cell` is air on ground. A landmark needs its own column of the level, and a clearing. */
static bool has_landmark(const Level *level, Cell cell)
{
    const int stretch = cell.x / LANDMARK_SPACING;
    if (cell.x % LANDMARK_SPACING != cell_luck((Cell){stretch, cell.y}) % (LANDMARK_SPACING - 3))
        return false;
    const CellRange clearing = {{cell.x - 1, cell.y - LANDMARK_ROWS + 1}, {cell.x + 1, cell.y}};
    FOR_EACH_CELL (part, clearing)
        if (!is_open(level, part) || level_tile(level, (Cell){part.x, cell.y + 1}) != TILE_GROUND)
            return false;
    return is_free_of_things(level, box_grown(level_cell_box(level, cell), level->cell * 3 / 2, 0));
}

void props_draw(const Canvas *canvas, const ThemeArt *art, const Level *level, int age)
{
    if (level->cell != FULL_CELL)
        return;
    const CellRange cells = terrain_visible_cells(canvas, level, LANDMARK_ROWS * FULL_CELL);
    FOR_EACH_CELL (cell, cells) {
        if (!is_open(level, cell))
            continue;
        const bool floor = level_tile(level, cell_toward(cell, TOWARD_DOWN)) == TILE_GROUND;
        if (!floor && level_tile(level, cell_toward(cell, TOWARD_UP)) != TILE_GROUND)
            continue;
        const int luck = cell_luck(cell);
        const int frame = (age + luck) / FRAME_TICKS % FRAMES;
        const Box square = level_cell_box(level, cell);
        const WorldPoint foot = {box_centre(square).x, square.y + square.h};
        if (floor && has_landmark(level, cell)) {
            canvas_stand(canvas,
                         theme_frame(art, PART_LANDMARKS, luck % LANDMARKS * FRAMES + frame), foot,
                         (Style){});
        } else if (luck / 64 % PROP_ODDS == 0 && is_free_of_things(level, square)) {
            const int prop = floor ? luck % FLOOR_PROPS : FLOOR_PROPS + luck % CEILING_PROPS;
            canvas_stand(canvas, theme_frame(art, PART_PROPS, prop * FRAMES + frame), foot,
                         (Style){});
        }
    }
}
