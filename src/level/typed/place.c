#include "level/typed/place.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "level/build.h"

constexpr int OPTION_LIMIT = 32;

/* A placement and the storage that it points into. */
typedef struct {
    Placement placement;
    Point path[ROUTE_POINT_LIMIT];
    Option options[OPTION_LIMIT];
    bool sized;
} Draft;

/* Reads a pair of cell counts as units. */
static bool parse_cells(const Level *level, const char *text, Point *units, Error *error)
{
    WorldPoint cells = {0, 0};
    if (!parse_pair(text, LEVEL_SIDE_LIMIT, &cells, error))
        return false;
    *units = (Point){(int)lround(cells.x * level->cell), (int)lround(cells.y * level->cell)};
    return true;
}

static bool read_option(const Level *level, char *word, Draft *draft, Error *error)
{
    Placement *placement = &draft->placement;
    char *equals = strchr(word, '=');
    if (!equals)
        return error_set(
            error, "expected option=value, not '%.40s'; put text with spaces in \"quotes\"", word);
    *equals = '\0';
    const Option option = {word, equals + 1};

    if (text_same(option.key, "size")) {
        Point size = {0, 0};
        const bool parsed = parse_cells(level, option.value, &size, error);
        placement->area = (Box){placement->area.x, placement->area.y, size.x, size.y};
        draft->sized = true;
        return parsed;
    }
    if (text_same(option.key, "to")) {
        if (placement->path_count == ROUTE_POINT_LIMIT)
            return error_set(error, "a path has more than the limit of %d points",
                             ROUTE_POINT_LIMIT);
        return parse_cells(level, option.value, &draft->path[placement->path_count++], error);
    }
    if (!level_kind_takes(placement->kind, option.key))
        return error_set(error, "'%.40s' is not an option of a %s", option.key, placement->kind);
    for (int i = 0; i < placement->option_count; i++)
        if (text_same(draft->options[i].key, option.key))
            return error_set(error, "'%s' is given twice", option.key);
    if (placement->option_count == OPTION_LIMIT)
        return error_set(error, "more than the limit of %d options", OPTION_LIMIT);
    draft->options[placement->option_count++] = option;
    return true;
}

static Thing *find_glyph_thing(Level *level, int glyph_things, const Placement *placement)
{
    const Box cell = {placement->area.x, placement->area.y, level->cell, level->cell};
    ThingKind kind;
    if (!thing_kind_find(placement->kind, &kind))
        return nullptr;
    for (int id = 0; id < glyph_things; id++)
        if (level->things[id].kind == kind &&
            box_contains(box_grown(level->things[id].box, 0, 1), box_centre(cell)))
            return &level->things[id];
    return nullptr;
}

/* Drops blanks round commas and equals signs, outside quotes: "4, 9" is "4,9". */
static bool close_up(char *text, Error *error)
{
    char *to = text;
    bool quoted = false;
    for (const char *from = text; *from; from++) {
        quoted ^= *from == '"';
        if (!quoted && isblank((unsigned char)*from)) {
            from += strspn(from, " \t") - 1;
            if (strchr(",=", from[1]) || (to > text && strchr(",=", to[-1])))
                continue;
        }
        *to++ = *from;
    }
    *to = '\0';
    return !quoted || error_set(error, "a quote is not closed");
}

bool place_read(Level *level, int glyph_things, const char *kind, char *text, Error *error)
{
    if (!close_up(text, error))
        return false;
    char *rest = text;
    const char *place = text_next_word(&rest);
    Point corner = {0, 0};
    if (!parse_cells(level, place ? place : "", &corner, error))
        return error_prefix(error, "the %s's cell", kind);

    Draft draft = {.sized = false};
    Placement *placement = &draft.placement;
    *placement = (Placement){.kind = kind,
                             .area = {corner.x, corner.y, level->cell, level->cell},
                             .path = draft.path,
                             .options = draft.options};
    for (char *word; (word = text_next_word(&rest));)
        if (!read_option(level, word, &draft, error))
            return false;
    for (int i = 0; i < placement->path_count; i++) {
        draft.path[i].x += placement->area.w / 2;
        draft.path[i].y += placement->area.h / 2;
    }
    Thing *thing = find_glyph_thing(level, glyph_things, placement);
    if (thing && draft.sized)
        return error_set(error, "the %s here takes its size from its glyphs", kind);
    return thing ? level_adjust(level, thing, placement, error)
                 : level_place(level, placement, error);
}
