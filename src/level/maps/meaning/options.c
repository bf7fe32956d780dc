/* From an object's properties and lines to a Placement. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "level/build.h"
#include "level/maps/meaning/meaning.h"

constexpr int OPTION_LIMIT = 32;
constexpr int PATH_LIMIT = ROUTE_POINT_LIMIT + 1; /* One more, to be refused. */

typedef struct {
    Option options[OPTION_LIMIT];
    Point points[PATH_LIMIT];
    Placement placement;
} Draft;

const Property *find_property(const Find *find, const char *key)
{
    const Property *property = find->object ? labels_find(&find->object->labels, key) : nullptr;
    if (!property && find->tile)
        property = labels_find(&find->tile->labels, key);
    return property && *property->value ? property : nullptr;
}

static const MapObject *path_object(const Meaning *meaning, const Find *find)
{
    const Property *property = find_property(find, "path");
    return property ? map_find_object(meaning->map, property->value) : nullptr;
}

bool find_has_path(const Meaning *meaning, const Find *find)
{
    const MapObject *object = find->object;
    return path_object(meaning, find) || find_property(find, "to") ||
           (object && (object->path.count || object->shape.kind == SHAPE_LINE));
}

static void add_point(const Meaning *meaning, Draft *draft, WorldPoint cells)
{
    const int cell = meaning->level->cell;
    if (draft->placement.path_count < PATH_LIMIT)
        draft->points[draft->placement.path_count++] =
            (Point){map_floor(cells.x * cell + 0.5), map_floor(cells.y * cell + 0.5)};
}

static void add_line(const Meaning *meaning, const Find *find, const Shape *line, Draft *draft)
{
    for (int i = 0; i < int_min(line->count, PATH_LIMIT); i++)
        add_point(meaning, draft, meaning_to_cells(meaning, find->layer, line->points[i]));
}

/* Nobody hits the very middle of a thing with a mouse, so a line that starts on it starts there. */
static void start_at_middle(Draft *draft)
{
    const Point middle = box_centre(draft->placement.area);
    const Point shift = {middle.x - draft->points[0].x, middle.y - draft->points[0].y};
    if (!box_contains(box_grown(draft->placement.area, 2, 2), draft->points[0]))
        return;
    for (int i = 0; i < draft->placement.path_count; i++)
        draft->points[i] = (Point){draft->points[i].x + shift.x, draft->points[i].y + shift.y};
}

/* A point picked in LDtk is the middle of a cell, which a thing's first cell is to reach. */
static void aim_first_cell(const Meaning *meaning, Draft *draft)
{
    const Box area = draft->placement.area;
    const int cell = meaning->level->cell;
    for (int i = 0; i < draft->placement.path_count; i++) {
        draft->points[i].x += area.w / 2 - cell / 2;
        draft->points[i].y += area.h / 2 - cell / 2;
    }
}

static bool add_path(const Meaning *meaning, const Find *find, Draft *draft, Error *error)
{
    const MapObject *other = path_object(meaning, find);
    const MapObject *own = find->object;
    const Property *to = find_property(find, "to");
    if (other && other->shape.kind != SHAPE_POINT && !other->tile) {
        add_line(meaning, find, &other->shape, draft);
        if (other->shape.kind == SHAPE_AREA)
            add_line(meaning, find, &(Shape){SHAPE_LINE, other->shape.points, 1}, draft);
        start_at_middle(draft);
    } else if (other) {
        const WorldRect bounds = shape_bounds(&other->shape);
        WorldPoint middle = {bounds.x + bounds.w / 2, bounds.y + bounds.h / 2};
        add_line(meaning, find, &(Shape){SHAPE_LINE, &middle, 1}, draft);
    } else if (own && own->path.count) {
        add_line(meaning, find, &own->path, draft);
        aim_first_cell(meaning, draft);
    } else if (own && own->shape.kind == SHAPE_LINE) {
        add_line(meaning, find, &own->shape, draft);
        start_at_middle(draft);
    } else if (to) {
        WorldPoint cell;
        if (!parse_pair(to->value, LEVEL_SIDE_LIMIT, &cell, error))
            return error_prefix(error, "to");
        add_point(meaning, draft, (WorldPoint){cell.x + 0.5, cell.y + 0.5});
        aim_first_cell(meaning, draft);
    }
    return true;
}

/* What cameras call the object: its name, or failing that its id. */
static const char *name_of(const MapObject *object)
{
    const Property *name = labels_find(&object->labels, "name");
    if (name && *name->value)
        return name->value;
    return *object->labels.name ? object->labels.name : object->id;
}

static void warn(const Meaning *meaning, const Find *find, const char *kind, const Error *cause,
                 const char *outcome)
{
    map_warn(meaning->map, find->object ? find->object->place : find->layer->place,
             "%.20s at cell %d,%d: %s; %s", kind, floor_div(find->area.x, meaning->level->cell),
             floor_div(find->area.y, meaning->level->cell), cause->text, outcome);
}

static bool thing_accepts(const Meaning *meaning, ThingKind kind, Placement placement, Error *error)
{
    Thing trial = thing_make(kind, placement.area);
    const bool accepted = level_adjust(meaning->level, &trial, &placement, error);
    thing_free(&trial);
    return accepted;
}

static void add_option(const Meaning *meaning, const Find *find, Draft *draft, Option option)
{
    Placement *placement = &draft->placement;
    if (!*option.value || placement->option_count == OPTION_LIMIT ||
        !level_kind_takes(placement->kind, option.key))
        return;
    for (int i = 0; i < placement->option_count; i++)
        if (text_same(draft->options[i].key, option.key))
            return;
    ThingKind kind;
    Error cause;
    const Placement trial = {placement->kind, placement->area, .options = &option, 1};
    if (thing_kind_find(placement->kind, &kind) && !thing_accepts(meaning, kind, trial, &cause))
        warn(meaning, find, placement->kind, &cause, "the property is ignored");
    else
        draft->options[placement->option_count++] = option;
}

static void add_options(const Meaning *meaning, const Find *find, const Labels *labels,
                        Draft *draft)
{
    for (; labels; labels = labels->parent) {
        for (int i = 0; i < labels->property_count; i++) {
            const Property *property = &labels->properties[i];
            const MapObject *other =
                property->refers ? map_find_object(meaning->map, property->value) : nullptr;
            if (other || !property->refers)
                add_option(meaning, find, draft,
                           (Option){property->key, other ? name_of(other) : property->value});
        }
    }
}

bool find_place(Meaning *meaning, const Find *find, const char *kind)
{
    Draft draft = {};
    draft.placement = (Placement){kind, find->area, draft.points, 0, draft.options, 0};
    if (find->object) {
        add_options(meaning, find, &find->object->labels, &draft);
        add_option(meaning, find, &draft, (Option){"name", name_of(find->object)});
    }
    if (find->tile)
        add_options(meaning, find, &find->tile->labels, &draft);

    ThingKind thing;
    Error cause;
    const bool is_thing = thing_kind_find(kind, &thing);
    if (is_thing && meaning->level->thing_count == THING_LIMIT)
        return reading_fail(meaning->map->reading, find->layer->place,
                            "more than the limit of %d things (coins, enemies...)", THING_LIMIT);
    if ((is_thing ? thing_takes_path(thing) : text_same(kind, "rail")) &&
        !(add_path(meaning, find, &draft, &cause) &&
          (!is_thing || thing_accepts(meaning, thing, draft.placement, &cause)))) {
        warn(meaning, find, kind, &cause, "the path is ignored");
        draft.placement.path_count = 0;
    }
    if (level_place(meaning->level, &draft.placement, &cause))
        return true;
    warn(meaning, find, kind, &cause, "it is left out");
    return false;
}
