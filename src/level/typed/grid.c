#include "level/typed/grid.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "level/build.h"
#include "level/typed/track.h"

typedef enum {
    GLYPH_UNKNOWN,
    GLYPH_TILE,
    GLYPH_START,
    GLYPH_THING, /* One a cell. */
    GLYPH_ROW,   /* One for each run of cells. */
    GLYPH_BLOCK  /* One for each rectangle of cells. */
} GlyphRole;

typedef struct {
    GlyphRole role;
    Tile tile;
    ThingKind kind;
} Glyph;

static const Glyph GLYPHS[256] = {
    ['.'] = {GLYPH_TILE, .tile = TILE_AIR},          [' '] = {GLYPH_TILE, .tile = TILE_AIR},
    ['#'] = {GLYPH_TILE, .tile = TILE_GROUND},       ['%'] = {GLYPH_TILE, .tile = TILE_EARTH},
    ['/'] = {GLYPH_TILE, .tile = TILE_SLOPE_UP},     ['\\'] = {GLYPH_TILE, .tile = TILE_SLOPE_DOWN},
    ['='] = {GLYPH_TILE, .tile = TILE_LEDGE},        ['H'] = {GLYPH_TILE, .tile = TILE_LADDER},
    ['X'] = {GLYPH_TILE, .tile = TILE_SPIKES},       ['>'] = {GLYPH_TILE, .tile = TILE_WIND_RIGHT},
    ['V'] = {GLYPH_TILE, .tile = TILE_WIND_DOWN},    ['<'] = {GLYPH_TILE, .tile = TILE_WIND_LEFT},
    ['^'] = {GLYPH_TILE, .tile = TILE_WIND_UP},      ['P'] = {.role = GLYPH_START},
    ['O'] = {GLYPH_THING, .kind = THING_COIN},       ['*'] = {GLYPH_THING, .kind = THING_GEM},
    ['C'] = {GLYPH_THING, .kind = THING_CHECKPOINT}, ['G'] = {GLYPH_THING, .kind = THING_GOAL},
    ['I'] = {GLYPH_THING, .kind = THING_SIGN},       ['S'] = {GLYPH_THING, .kind = THING_SPRING},
    ['K'] = {GLYPH_THING, .kind = THING_KEY},        ['L'] = {GLYPH_BLOCK, .kind = THING_LOCK},
    ['T'] = {GLYPH_THING, .kind = THING_SWITCH},     ['D'] = {GLYPH_BLOCK, .kind = THING_DOOR},
    ['B'] = {GLYPH_THING, .kind = THING_CRUMBLE},    ['M'] = {GLYPH_ROW, .kind = THING_PLATFORM},
    ['E'] = {GLYPH_THING, .kind = THING_BEETLE},     ['U'] = {GLYPH_THING, .kind = THING_URCHIN},
    ['F'] = {GLYPH_THING, .kind = THING_MOTH},       ['A'] = {GLYPH_THING, .kind = THING_SPITTER},
};

static const Glyph *glyph_for(char typed)
{
    return &GLYPHS[toupper((unsigned char)typed)];
}

static bool is_channel(char glyph)
{
    return glyph >= '1' && glyph <= '0' + CHANNEL_LIMIT;
}

static bool refuse_glyph(const Sheet *sheet, Cell cell, Error *error)
{
    const char *glyph = &sheet->rows[cell.y].text[cell.x];
    const char *end = glyph;
    const unsigned character = text_next_character(&end);
    if (*glyph == '\t')
        error_set(error, "a tab in the grid has no clear width; use spaces or dots");
    else if (track_is_glyph(*glyph))
        error_set(error, "the track '%c' leads to no platform 'M' or moth 'F'", *glyph);
    else if (is_channel(*glyph))
        error_set(error, "unknown glyph '%c': a digit belongs just right of K, L, T or D", *glyph);
    else if (cell.y == 0 && sheet->header_count == 0 && isalpha((unsigned char)*glyph))
        error_set(error, "unknown glyph '%c'; if this line is a title, put '---' under it", *glyph);
    else if (isgraph((unsigned char)*glyph))
        error_set(error, "unknown glyph '%c'", *glyph);
    else
        error_set(error, "unknown glyph U+%04X", character);
    return sheet_blame(sheet, &sheet->rows[cell.y], cell.x, error);
}

static int run_length(const Sheet *sheet, Cell cell, char glyph, int limit)
{
    int length = 0;
    while (length < limit && sheet_glyph(sheet, (Cell){cell.x + length, cell.y}) == glyph)
        length++;
    return length;
}

/* Erases and returns the cells that make one thing with the glyph at `first`. */
static CellRange take_cells(Sheet *sheet, Cell first, GlyphRole role)
{
    const char glyph = sheet_glyph(sheet, first);
    const int width = run_length(sheet, first, glyph, role == GLYPH_THING ? 1 : LEVEL_SIDE_LIMIT);
    CellRange cells = {first, {first.x + width - 1, first.y}};
    while (role == GLYPH_BLOCK &&
           run_length(sheet, (Cell){first.x, cells.last.y + 1}, glyph, width) == width)
        cells.last.y++;
    FOR_EACH_CELL (cell, cells)
        sheet_erase(sheet, cell);
    return cells;
}

/* Erases and returns the first digit to the right of the cells, or '1'. */
static char take_channel(Sheet *sheet, CellRange cells)
{
    char channel = '\0';
    for (Cell cell = {cells.last.x + 1, cells.first.y}; cell.y <= cells.last.y; cell.y++) {
        const char glyph = sheet_glyph(sheet, cell);
        if (is_channel(glyph) && (!channel || glyph == channel)) {
            channel = glyph;
            sheet_erase(sheet, cell);
        }
    }
    return (char)(channel ? channel : '1');
}

static bool place_thing(Level *level, Sheet *sheet, Cell first, const Glyph *glyph, Error *error)
{
    const CellRange cells = take_cells(sheet, first, glyph->role);
    const Box area =
        box_union(level_cell_box(level, cells.first), level_cell_box(level, cells.last));
    char digit[2] = "";
    const Option channel = {"channel", digit};
    Point path[ROUTE_POINT_LIMIT];
    Placement placement = {thing_kind_name(glyph->kind), area, path, .options = &channel};

    if (thing_takes(glyph->kind, channel.key)) {
        digit[0] = take_channel(sheet, cells);
        placement.option_count = 1;
    }
    if (thing_takes_path(glyph->kind) &&
        !track_follow(sheet, first, area.w / level->cell, path, &placement.path_count, error))
        return false;
    const Point middle = box_centre(area);
    for (int i = 0; i < placement.path_count; i++)
        path[i] = (Point){middle.x + path[i].x * level->cell, middle.y + path[i].y * level->cell};
    return level_place(level, &placement, error);
}

/* The first tile that way, past a few things. Cells that have been read are in the level. */
static Tile tile_beyond(const Level *level, const Sheet *sheet, Cell cell, Direction way)
{
    constexpr int FARTHEST = 16;
    for (int distance = 1; distance <= FARTHEST; distance++) {
        cell = cell_toward(cell, way);
        const Glyph *glyph = glyph_for(sheet_glyph(sheet, cell));
        if (glyph->role == GLYPH_TILE)
            return glyph->tile == TILE_AIR ? level_tile(level, cell) : glyph->tile;
    }
    return TILE_AIR;
}

/* A glyph takes the place of an arrow, but should leave no calm spot in a stream of wind. */
static void continue_wind(Level *level, const Sheet *sheet, Cell cell)
{
    Tile wind = TILE_AIR;
    int sides = 0;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const Tile tile = tile_beyond(level, sheet, cell, way);
        if (tile_is_wind(tile) && (sides == 0 || tile == wind)) {
            wind = tile;
            sides++;
        }
    }
    if (sides >= 2)
        level_put_tile(level, cell, wind);
}

static bool read_cell(Level *level, Sheet *sheet, Cell cell, int *start_line, Error *error)
{
    const Line *row = &sheet->rows[cell.y];
    const char typed = row->text[cell.x];
    const Glyph *glyph = glyph_for(typed);
    switch (glyph->role) {
    case GLYPH_UNKNOWN:
        return track_is_glyph(typed) || refuse_glyph(sheet, cell, error);
    case GLYPH_TILE:
        if (glyph->tile != TILE_AIR)
            level_put_tile(level, cell, glyph->tile);
        return true;
    case GLYPH_START:
        if (*start_line) {
            error_set(error, "a second start 'P'; the first is on line %d", *start_line);
            return sheet_blame(sheet, row, cell.x, error);
        }
        *start_line = row->number;
        level->start = level_standing_in(level_cell_box(level, cell));
        return true;
    default:
        continue_wind(level, sheet, cell);
        return place_thing(level, sheet, cell, glyph, error) ||
               sheet_blame(sheet, row, cell.x, error);
    }
}

static bool check_no_track_is_left(const Sheet *sheet, Error *error)
{
    for (int y = 0; y < sheet->row_count; y++) {
        const int x = (int)strcspn(sheet->rows[y].text, "-|+");
        if (x < sheet->rows[y].length)
            return refuse_glyph(sheet, (Cell){x, y}, error);
    }
    return true;
}

bool grid_read(Level *level, Sheet *sheet, Error *error)
{
    const Line *widest = sheet->rows;
    for (int y = 0; y < sheet->row_count; y++)
        if (sheet->rows[y].length > widest->length)
            widest = &sheet->rows[y];
    if (!level_make_grid(level, widest->length, sheet->row_count, error))
        return sheet_blame(sheet, widest, 0, error);

    int start_line = 0;
    for (int y = 0; y < sheet->row_count; y++)
        for (int x = 0; x < sheet->rows[y].length; x++)
            if (!read_cell(level, sheet, (Cell){x, y}, &start_line, error))
                return false;
    if (!start_line) {
        error_set(error, "the grid has no start 'P'");
        return sheet_blame(sheet, sheet->rows, 0, error);
    }
    return check_no_track_is_left(sheet, error);
}
