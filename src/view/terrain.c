/* A tile of ground is centred on a corner of the grid, and the four cells round that corner pick
 * one of sixteen pictures. So edges and corners need no marks in a level, and redraw themselves
 * round a hole. */
#include "view/terrain.h"

#include "level/scenery.h"

constexpr int CASES = 16;
constexpr int ALL_FOUR = 15;
constexpr int TOP_TWO = 3;
constexpr int WIND_FRAMES_PER_CELL = 8;

/* Solid rock comes in patches of two tiles by two: plain ones, then a few that hold a find. */
constexpr int PLAIN_PATCHES = 12;
constexpr int FINDS = 4;
constexpr int FIND_ODDS = 11;

constexpr Colour HOLE_TINT = 0xff5a5088;

/* What lifts is warm and what presses down is cold. */
static const Colour WIND_TINTS[DIRECTION_COUNT] = {[TOWARD_UP] = COLOUR_PEACH,
                                                   [TOWARD_DOWN] = COLOUR_AQUA};

typedef struct {
    const Canvas *canvas;
    const ThemeArt *art;
    const World *world;
    const Level *level;
} Terrain;

/* A bit for each of the four cells: top left, top right, bottom left, bottom right. */
typedef struct {
    int ground, earth, slopes;
} Corner;

CellRange terrain_visible_cells(const Canvas *canvas, const Level *level, int margin)
{
    const CellRange cells = level_cells_under(level, canvas_visible(canvas, margin));
    return (CellRange){
        {int_max(cells.first.x, 0), int_max(cells.first.y, 0)},
        {int_min(cells.last.x, level->width - 1), int_min(cells.last.y, level->height - 1)}};
}

/* The cells on the level's edge seem to go on beyond it. */
static Tile tile_at(const Terrain *terrain, int x, int y)
{
    const Level *level = terrain->level;
    const Cell cell = {int_clamp(x, 0, level->width - 1), int_clamp(y, 0, level->height - 1)};
    return world_tile(terrain->world, level, cell);
}

/* `at` is the cell whose top-left corner this is. */
static Corner read_corner(const Terrain *terrain, Cell at)
{
    Corner corner = {0, 0, 0};
    for (int i = 0; i < 4; i++) {
        const Tile tile = tile_at(terrain, at.x - 1 + i % 2, at.y - 1 + i / 2);
        corner.ground |= (tile == TILE_GROUND) << i;
        corner.earth |= (tile == TILE_EARTH) << i;
        corner.slopes |= tile_is_slope(tile) << i;
    }
    return corner;
}

/* nullptr unless the whole of the corner's patch lies in rock. Patches are staggered, like bricks.
 */
static const Image *patch_tile(const Terrain *terrain, Cell at)
{
    const Cell within = {(at.x + at.y / 2) % 2, at.y % 2};
    const Cell patch = {at.x - within.x, at.y - within.y};
    const CellRange under = {{patch.x - 1, patch.y - 1}, {patch.x + 1, patch.y + 1}};
    FOR_EACH_CELL (cell, under)
        if (tile_at(terrain, cell.x, cell.y) != TILE_GROUND)
            return nullptr;
    const int luck = cell_luck(patch);
    const int kind = luck / 64 % FIND_ODDS ? luck % PLAIN_PATCHES : PLAIN_PATCHES + luck % FINDS;
    return theme_frame(terrain->art, PART_DEEP,
                       2 * (within.y * (PLAIN_PATCHES + FINDS) + kind) + within.x);
}

static const Image *choose_tile(const Terrain *terrain, ThemePart part, int shape, Cell at)
{
    const Image *patch =
        part == PART_GROUND && shape == ALL_FOUR ? patch_tile(terrain, at) : nullptr;
    if (patch)
        return patch;
    const int luck = cell_luck(at);
    /* Inside, a detail is a rare thing. */
    const int variant = shape == ALL_FOUR && luck / 4 % 3 ? 0 : luck % 4;
    return theme_frame(terrain->art, part, shape + variant * CASES);
}

/* Whether the ground at a corner has a top, and all of it lay under earth before any digging. */
static bool is_buried(const Terrain *terrain, Cell at, int ground)
{
    const int tops = ground >> 2 & ~ground;
    const int undersides = ground & ~(ground >> 2) & TOP_TWO;
    for (int i = 0; i < 2; i++)
        if (tops >> i & 1 &&
            level_tile(terrain->level, (Cell){at.x - 1 + i, at.y - 1}) != TILE_EARTH)
            return false;
    return tops && !undersides;
}

static ScreenRect overlap(ScreenRect a, ScreenRect b)
{
    const int x = int_max(a.x, b.x);
    const int y = int_max(a.y, b.y);
    return (ScreenRect){x, y, int_min(a.x + a.w, b.x + b.w) - x, int_min(a.y + a.h, b.y + b.h) - y};
}

/* Beside a slope, a tile is drawn as if the slope were a block, but only in its own cells. */
static void draw_tile(const Terrain *terrain, ThemePart part, Cell at, int shape, int slopes,
                      ScreenRect bounds)
{
    const Canvas *canvas = terrain->canvas;
    const double size = terrain->level->cell;
    const WorldRect square = {(at.x - 0.5) * size, (at.y - 0.5) * size, size, size};
    if (part == PART_GROUND && !slopes && is_buried(terrain, at, shape)) {
        /* Nothing grows there, so it takes the picture of a ceiling, upside down. */
        const int upturned = shape >> 2 | (shape & TOP_TWO) << 2;
        canvas_stretch(canvas, choose_tile(terrain, part, upturned, at), square,
                       (Style){.flip = FLIP_Y});
        return;
    }
    const Image *image = choose_tile(terrain, part, shape | slopes, at);
    if (!slopes) {
        canvas_stretch(canvas, image, square, (Style){});
        return;
    }
    for (int i = 0; i < 4; i++) {
        const Box cell = level_cell_box(terrain->level, (Cell){at.x - 1 + i % 2, at.y - 1 + i / 2});
        const bool over_own = i < 2 && shape >> (i + 2) & 1; /* Where its tufts grow. */
        if (shape >> i & 1 || (over_own && !(slopes >> i & 1))) {
            scene_clip(canvas->scene,
                       overlap(canvas_place(canvas, world_rect_from_box(cell)), bounds));
            canvas_stretch(canvas, image, square, (Style){});
        }
    }
    scene_clip(canvas->scene, bounds);
}

static void draw_blocks(const Terrain *terrain, CellRange cells)
{
    const Canvas *canvas = terrain->canvas;
    const ScreenRect bounds =
        canvas_place(canvas, world_rect_from_box(level_bounds(terrain->level)));
    const CellRange corners = {cells.first, {cells.last.x + 1, cells.last.y + 1}};
    scene_clip(canvas->scene, bounds);
    FOR_EACH_CELL (at, corners) {
        const Corner corner = read_corner(terrain, at);
        if (corner.earth)
            draw_tile(terrain, PART_EARTH, at, corner.earth | corner.ground, corner.slopes, bounds);
        if (corner.ground)
            draw_tile(terrain, PART_GROUND, at, corner.ground, corner.slopes, bounds);
    }
    scene_unclip(canvas->scene);
}

static bool holds_ledge(const Level *level, Cell cell)
{
    const Tile tile = level_tile(level, cell);
    return tile == TILE_LEDGE || tile == TILE_GROUND || tile == TILE_LADDER;
}

/* Where earth has been dug, its far wall is left, in shadow. */
static void draw_holes(const Terrain *terrain, CellRange cells)
{
    const Level *level = terrain->level;
    if (terrain->world->holes.count == 0)
        return;
    FOR_EACH_CELL (cell, cells)
        if (level_tile(level, cell) != world_tile(terrain->world, level, cell))
            canvas_stretch(terrain->canvas, choose_tile(terrain, PART_EARTH, ALL_FOUR, cell),
                           world_rect_from_box(level_cell_box(level, cell)),
                           (Style){.tint = HOLE_TINT});
}

void terrain_draw(const Canvas *canvas, const ThemeArt *art, const World *world, const Level *level)
{
    const Terrain terrain = {canvas, art, world, level};
    const CellRange cells = terrain_visible_cells(canvas, level, level->cell / 2);
    draw_holes(&terrain, cells);
    draw_blocks(&terrain, cells);
    FOR_EACH_CELL (cell, cells) {
        const Tile tile = level_tile(level, cell);
        const WorldRect square = world_rect_from_box(level_cell_box(level, cell));
        if (tile_is_slope(tile)) {
            const WorldRect tall = {square.x, square.y - square.h / 2, square.w, 2 * square.h};
            canvas_stretch(canvas, theme_frame(art, PART_SLOPES, tile == TILE_SLOPE_DOWN), tall,
                           (Style){});
        }
    }
}

void ledges_draw(const Canvas *canvas, const ThemeArt *art, const Level *level)
{
    const CellRange cells = terrain_visible_cells(canvas, level, 0);
    FOR_EACH_CELL (cell, cells) {
        if (level_tile(level, cell) != TILE_LEDGE)
            continue;
        const int piece = row_piece(holds_ledge(level, cell_toward(cell, TOWARD_LEFT)),
                                    holds_ledge(level, cell_toward(cell, TOWARD_RIGHT)));
        canvas_stretch(canvas, theme_frame(art, PART_LEDGE, piece),
                       world_rect_from_box(level_cell_box(level, cell)), (Style){});
    }
}

/* A streak passes from cell to cell. Each lane has its own phase, or they would march in ranks. */
static int wind_frame(Cell cell, Direction way, int age)
{
    const Point step = direction_step(way);
    const int lane = step.x ? cell.y : cell.x;
    return age * 3 / 4 - (cell.x * step.x + cell.y * step.y) * WIND_FRAMES_PER_CELL +
           cell_luck((Cell){lane, 0});
}

void fixtures_draw(const Canvas *canvas, const Level *level, int age)
{
    const CellRange cells = terrain_visible_cells(canvas, level, 0);
    FOR_EACH_CELL (cell, cells) {
        if (!scenery_leaves_fixture(level, cell))
            continue;
        const Tile tile = level_tile(level, cell);
        const WorldRect square = world_rect_from_box(level_cell_box(level, cell));
        if (level_is_ladder(level, cell)) {
            canvas_stretch(canvas, art_frame(canvas->art, SPRITE_LADDER, 0), square, (Style){});
        } else if (tile == TILE_SPIKES) {
            canvas_stretch(canvas, art_frame(canvas->art, SPRITE_SPIKES, 0), square,
                           (Style){.flip = flip_toward(TOWARD_UP, level_mounting(level, cell))});
        } else if (tile_is_wind(tile)) {
            const Direction way = tile_wind(tile);
            canvas_stretch(
                canvas, art_frame(canvas->art, SPRITE_WIND, wind_frame(cell, way, age)), square,
                (Style){.flip = flip_toward(TOWARD_RIGHT, way), .tint = WIND_TINTS[way]});
        }
    }
}
