/* A level as it was loaded, whatever the file's format. Play never changes it. */
#pragma once

#include <stdint.h>

#include "base/hash.h"
#include "base/string_list.h"
#include "level/camera_plan.h"
#include "level/thing.h"
#include "level/thing_index.h"
#include "level/tile.h"

constexpr int LEVEL_CELL_LIMIT = 16'000'000;
constexpr int LEVEL_SIDE_LIMIT = 65536;
constexpr int LEVEL_NAME_SIZE = 256;
constexpr int FULL_CELL = 16; /* Units; the size that the art is drawn for. */
constexpr int PLAYER_WIDTH = 12;
constexpr int PLAYER_HEIGHT = 16;

/* Each is a folder of assets/worlds. */
typedef enum {
    THEME_MEADOW,
    THEME_CAVES,
    THEME_CLIFFS,
    THEME_TOWER,
    THEME_CLASSIC,
    THEME_COUNT
} Theme;

/* The art that an editor's map brings with it: see level/scenery.h. */
typedef struct Scenery Scenery;

typedef struct Level {
    /* What play depends on, and `hash` covers. */
    int width, height;  /* In cells. */
    int cell;           /* Units on a cell's side: 16 or 8. */
    uint8_t *tiles;     /* Tile values, row by row. */
    Point start;        /* The top-left corner of the player's box. */
    Point start_offset; /* From where the file marks the start; `start` includes it. */
    int run_ticks;      /* From standing to full speed. */
    Thing *things;
    int thing_count;

    /* How it is shown. */
    char name[LEVEL_NAME_SIZE];
    char next[LEVEL_NAME_SIZE]; /* The file that follows, relative to this one; or "". */
    char music[32];             /* A tune's name, or "" for the theme's. */
    Theme theme;
    int hour;      /* From 1: which of its theme's skies it has. */
    int darkness;  /* Per cent, outside the ember's glow. */
    int par_ticks; /* The time for a gold medal; 0 if there is none. */
    CameraPlan camera;
    Scenery *scenery; /* nullptr where the theme draws everything. */

    /* What loading worked out. */
    Hash hash;
    ThingIndex index;
    int counts[THING_KIND_COUNT];
    unsigned tile_kinds; /* A bit for each Tile that may be in it. The rest need no looking for. */
    Strings sources;     /* Every file that it is made from, images too. */
    Strings notes;       /* What a map's reader took for what. */
    Strings warnings;    /* What is wrong but does not stop play. */
} Level;

const char *theme_name(Theme theme);

/* Safe on a level that is zeroed or half built. */
void level_free(Level *level);

static inline bool level_holds(const Level *level, Cell cell)
{
    return cell.x >= 0 && cell.x < level->width && cell.y >= 0 && cell.y < level->height;
}

/* Air outside the grid. */
static inline Tile level_tile(const Level *level, Cell cell)
{
    return level_holds(level, cell) ? (Tile)level->tiles[cell.y * level->width + cell.x] : TILE_AIR;
}

/* Whether any of the tiles from `first` to `last`, both included, may be in it. */
static inline bool level_may_have(const Level *level, Tile first, Tile last)
{
    return level->tile_kinds >> first & ((2U << (last - first)) - 1);
}

static inline Cell level_cell_at(const Level *level, Point point)
{
    /* No division: this is the simulation's innermost step. */
    const int bits = __builtin_ctz((unsigned)level->cell);
    return (Cell){floor_shift(point.x, bits), floor_shift(point.y, bits)};
}

/* The cells that a box overlaps, from `first` to `last`, both included. */
typedef struct {
    Cell first, last;
} CellRange;

static inline CellRange level_cells_under(const Level *level, Box box)
{
    return (CellRange){level_cell_at(level, (Point){box.x, box.y}),
                       level_cell_at(level, (Point){box.x + box.w - 1, box.y + box.h - 1})};
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `cell` is a name to declare. */
#define FOR_EACH_CELL(cell, range)                                      \
    for (Cell cell = (range).first; cell.y <= (range).last.y; cell.y++) \
        for (cell.x = (range).first.x; cell.x <= (range).last.x; cell.x++)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline Box level_cell_box(const Level *level, Cell cell)
{
    return (Box){cell.x * level->cell, cell.y * level->cell, level->cell, level->cell};
}

static inline Box level_bounds(const Level *level)
{
    return (Box){0, 0, level->width * level->cell, level->height * level->cell};
}

/* The sides of a level are walls that nothing shows. */
static inline bool level_sides_block(const Level *level, Box box)
{
    return box.x < 0 || box.x + box.w > level->width * level->cell;
}

/* The top-left corner of a player who stands in the middle of the bottom of `area`. */
static inline Point level_standing_in(Box area)
{
    return (Point){area.x + area.w / 2 - PLAYER_WIDTH / 2, area.y + area.h - PLAYER_HEIGHT};
}

/* Whether the cell can be climbed: a ladder, or a ledge that a ladder leads up to. */
bool level_is_ladder(const Level *level, Cell cell);

/* Whether the cell holds feet from above only: a ledge, or a ladder that ends or meets a floor. */
bool level_is_ledge(const Level *level, Cell cell);

/* The way that spikes or a spring in `cell` point: away from the block that holds them. */
Direction level_mounting(const Level *level, Cell cell);

static inline void level_things_near(const Level *level, Box area, ThingList *found)
{
    thing_index_find(&level->index, level->things, area, found);
}
