#include "level/typed/header.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "level/build.h"

enum { ENTRY_LIMIT = 2000, OPTION_LIMIT = 32 };

/* A copy of a line, cut at its colon. */
typedef struct {
    char text[ENTRY_LIMIT + 1];
    char *key, *value; /* `value` is NULL if there is no colon. */
} Entry;

/* A placement and the storage that it points into. */
typedef struct {
    Placement placement;
    Point path[ROUTE_POINT_LIMIT];
    Option options[OPTION_LIMIT];
} Draft;

/* A semicolon after a blank, outside quotes, starts a comment. */
static void cut_comment(char *value)
{
    bool quoted = false;
    for (char *c = value; *c; c++) {
        quoted ^= *c == '"';
        if (!quoted && isblank((unsigned char)c[0]) && c[1] == ';')
            c[1] = '\0';
    }
}

static bool entry_cut(Entry *entry, const Sheet *sheet, const Line *line, Error *error)
{
    if (line->length > ENTRY_LIMIT) {
        error_set(error, "a header line is longer than the limit of %d bytes", ENTRY_LIMIT);
        sheet_blame(sheet, line, 0, error);
        return false;
    }
    memcpy(entry->text, line->text, (size_t)line->length + 1);
    char *colon = strchr(entry->text, ':');
    entry->value = NULL;
    if (colon) {
        *colon = '\0';
        cut_comment(colon + 1);
        entry->value = text_trim(colon + 1);
    }
    entry->key = text_trim(entry->text);
    return true;
}

/* "My level" and "Level 1: Dusk" are titles; "nmae: Dusk" is a slip to report. */
static bool is_title(const Entry *entry)
{
    if (!entry->value)
        return true;
    return !level_has_setting(entry->key) && !level_can_place(entry->key) &&
           (text_same(entry->key, "title") ||
            (!islower((unsigned char)entry->key[0]) && strchr(entry->key, ' ')));
}

/* Two values for one key are ambiguous. */
static bool check_unrepeated(const Sheet *sheet, const Line *const earlier[], int count,
                             const Entry *entry, Error *error)
{
    for (int i = 0; i < count; i++) {
        Entry other;
        if (entry_cut(&other, sheet, earlier[i], error) && other.value &&
            text_same(other.key, entry->key) && !text_same(other.value, entry->value))
            return error_set(error, "'%s' is already set on line %d", entry->key,
                             earlier[i]->number);
    }
    return true;
}

bool header_read_settings(Level *level, const Sheet *sheet, Error *error)
{
    enum { SETTING_LIMIT = 100 };
    const Line *settings[SETTING_LIMIT];
    int count = 0;
    bool in_title = true;
    for (int i = 0; i < sheet->header_count; i++) {
        const Line *line = &sheet->lines[i];
        Entry entry;
        if (!entry_cut(&entry, sheet, line, error))
            return false;
        in_title = in_title && is_title(&entry);
        if (in_title ||
            (entry.value && level_can_place(entry.key) && !level_has_setting(entry.key)))
            continue;

        const char *fault = entry.key;
        if (!entry.value) {
            error_set(error, "expected 'key: value', or '---' before the grid");
        } else if (count == SETTING_LIMIT) {
            error_set(error, "more than the limit of %d settings", SETTING_LIMIT);
        } else if (check_unrepeated(sheet, settings, count, &entry, error)) {
            settings[count++] = line;
            if (level_set(level, entry.key, entry.value, error))
                continue;
            fault = level_has_setting(entry.key) ? entry.value : entry.key;
        }
        return sheet_blame(sheet, line, (int)(fault - entry.text), error);
    }
    return true;
}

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
    if (placement->option_count == OPTION_LIMIT)
        return error_set(error, "more than the limit of %d options", OPTION_LIMIT);
    draft->options[placement->option_count++] = option;
    return true;
}

static Thing *find_glyph_thing(Level *level, int glyph_things, const Placement *placement)
{
    ThingKind kind;
    if (!thing_kind_find(placement->kind, &kind))
        return NULL;
    for (int id = 0; id < glyph_things; id++)
        if (level->things[id].kind == kind &&
            box_contains(box_grown(level->things[id].box, 0, 1), box_centre(placement->area)))
            return &level->things[id];
    return NULL;
}

/* Drops blanks round commas and equals signs, outside quotes: "4, 9" is "4,9". */
static void close_up(char *text)
{
    char *to = text;
    bool quoted = false;
    for (const char *from = text; *from; from++) {
        quoted ^= *from == '"';
        const char next = from[strspn(from, " \t")];
        const bool joins =
            next == ',' || next == '=' || (to > text && (to[-1] == ',' || to[-1] == '='));
        if (quoted || !isblank((unsigned char)*from) || !joins)
            *to++ = *from;
    }
    *to = '\0';
}

static bool read_placement(Level *level, int glyph_things, Entry *entry, Error *error)
{
    close_up(entry->value);
    char *rest = entry->value;
    const char *place = text_next_word(&rest);
    Point corner = {0, 0};
    if (!parse_cells(level, place ? place : "", &corner, error))
        return error_prefix(error, "the %s's cell", entry->key);

    Draft draft;
    Placement *placement = &draft.placement;
    *placement = (Placement){.kind = entry->key,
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
    return thing ? level_adjust(level, thing, placement, error)
                 : level_place(level, placement, error);
}

bool header_read_placements(Level *level, const Sheet *sheet, Error *error)
{
    const int glyph_things = level->thing_count;
    for (int i = 0; i < sheet->header_count; i++) {
        const Line *line = &sheet->lines[i];
        Entry entry;
        if (!entry_cut(&entry, sheet, line, error))
            return false;
        if (entry.value && level_can_place(entry.key) && !level_has_setting(entry.key) &&
            !read_placement(level, glyph_things, &entry, error))
            return sheet_blame(sheet, line, (int)(entry.value - entry.text), error);
    }
    return true;
}
