#include "level/camera_plan.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"

constexpr int PLACE_LIMIT = 1 << 20; /* Units: the longest side that a level can have. */
constexpr int PRIORITY_LIMIT = 1000;
constexpr int TICK_LIMIT = 600;
constexpr int RADIUS_LIMIT = 256; /* Cells. */
constexpr int DEFAULT_RADIUS = 128;
constexpr int DEFAULT_LEAD = 48;
constexpr int DEFAULT_HOLD = 60;
constexpr double DEFAULT_PULL = 0.5;

static const char *const KIND_NAMES[MARK_KIND_COUNT] = {"zone", "rail", "rig", "attractor", "cue"};

/* The options of each kind. Those with a rig take all of a rig's as well. */
static const struct {
    bool has_rig;
    const char *options[8];
} KINDS[MARK_KIND_COUNT] = {
    [MARK_ZONE] = {true, {"name", "rig", "priority", "blend", "bounds", "frame"}},
    [MARK_RAIL] = {true, {"name", "rig", "priority", "blend", "radius", "lead"}},
    [MARK_RIG] = {true, {"name", "frame"}},
    [MARK_ATTRACTOR] = {false, {"name", "target", "radius", "pull"}},
    [MARK_CUE] = {false, {"name", "rig", "target", "zoom", "channel", "blend", "hold"}},
};

/* What follows "camera-", or nullptr. */
static const char *setting_option(const char *key)
{
    char start[sizeof "camera-"];
    snprintf(start, sizeof start, "%.*s", (int)sizeof start - 1, key);
    if (text_same(start, "camera-"))
        return key + strlen(start);
    return text_same(key, "camera") ? "style" : nullptr;
}

bool camera_plan_has_setting(const char *key)
{
    const char *option = setting_option(key);
    return option && (text_same(option, "start") || camera_rig_takes(option));
}

bool camera_plan_set(CameraPlan *plan, const char *key, const char *value, Error *error)
{
    const char *option = setting_option(key);
    if (!option || !text_same(option, "start"))
        return camera_rig_set(&plan->rig, option ? option : key, value, error);
    plan->has_start = parse_pair(value, PLACE_LIMIT, &plan->start, error);
    return plan->has_start;
}

const char *mark_kind_name(MarkKind kind)
{
    return KIND_NAMES[kind];
}

/* MARK_KIND_COUNT if there is none. */
static MarkKind kind_named(const char *name)
{
    MarkKind kind = 0;
    while (kind < MARK_KIND_COUNT && !text_same(name, KIND_NAMES[kind]))
        kind++;
    return kind;
}

bool camera_plan_has_mark(const char *kind)
{
    return kind_named(kind) != MARK_KIND_COUNT;
}

bool camera_plan_mark_takes(const char *kind, const char *option)
{
    const MarkKind found = kind_named(kind);
    if (found == MARK_KIND_COUNT)
        return false;
    for (const char *const *name = KINDS[found].options; *name; name++)
        if (text_same(option, *name))
            return true;
    return KINDS[found].has_rig && camera_rig_takes(option);
}

static bool parse_bounds(const char *text, bool bounds[AXIS_COUNT], Error *error)
{
    bool both = false;
    const bool read = parse_bool(text, &both, error);
    bounds[AXIS_X] = both || text_same(text, "x");
    bounds[AXIS_Y] = both || text_same(text, "y");
    return read || bounds[AXIS_X] || bounds[AXIS_Y] ||
           error_set(error, "expected yes, no, x or y, not '%.40s'", text);
}

static bool parse_distance(const char *text, double least, int cell, double *units, Error *error)
{
    if (!parse_real(text, least, RADIUS_LIMIT, units, error))
        return false;
    *units *= cell;
    return true;
}

static bool mark_set(CameraMark *mark, Option option, int cell, Error *error)
{
    const char *key = option.key, *value = option.value;
    if (text_same(key, "name"))
        return text_copy(mark->name, sizeof mark->name, value, error);
    if (text_same(key, "rig"))
        return camera_link_set(&mark->uses, value, error);
    if (text_same(key, "priority"))
        return parse_int(value, -PRIORITY_LIMIT, PRIORITY_LIMIT, &mark->priority, error);
    if (text_same(key, "blend"))
        return parse_int(value, 0, TICK_LIMIT, &mark->blend, error);
    if (text_same(key, "bounds"))
        return parse_bounds(value, mark->bounds, error);
    if (text_same(key, "frame"))
        return parse_bool(value, &mark->framed, error);
    if (text_same(key, "radius"))
        return parse_distance(value, 1, cell, &mark->radius, error);
    if (text_same(key, "lead"))
        return parse_distance(value, -RADIUS_LIMIT, cell, &mark->lead, error);
    if (text_same(key, "pull"))
        return parse_real(value, 0, 1, &mark->pull, error);
    if (text_same(key, "channel"))
        return parse_int(value, 1, CHANNEL_LIMIT, &mark->channel, error);
    if (text_same(key, "hold"))
        return parse_int(value, 0, TICK_LIMIT, &mark->hold, error);
    return camera_rig_set(&mark->rig, key, value, error);
}

/* As with a thing's route, the path starts where the rail is placed unless it passes there. */
static bool rail_set_path(CameraMark *rail, const Placement *placement, Error *error)
{
    const Point home = box_centre(placement->area);
    int first = 1;
    for (int i = 0; i < placement->path_count; i++) {
        const Point point = placement->path[i];
        if (llabs(point.x) > PLACE_LIMIT || llabs(point.y) > PLACE_LIMIT)
            return error_set(error, "the rail's path leaves the level");
        if (point.x == home.x && point.y == home.y)
            first = 0;
    }
    const int count = first + placement->path_count;
    if (count < 2)
        return error_set(error, "a rail needs a path, such as to=20,5");
    if (count > RAIL_POINT_LIMIT)
        return error_set(error, "a rail has more than the limit of %d points", RAIL_POINT_LIMIT);
    rail->path = malloc((size_t)count * sizeof *rail->path);
    if (!rail->path)
        return error_out_of_memory(error);
    rail->path_count = count;
    rail->area = (Box){home.x, home.y, 1, 1};
    for (int i = 0; i < count; i++) {
        rail->path[i] = i < first ? home : placement->path[i - first];
        rail->area = box_union(rail->area, (Box){rail->path[i].x, rail->path[i].y, 1, 1});
    }
    rail->area = box_grown(rail->area, (int)rail->radius, (int)rail->radius);
    return true;
}

const CameraMark *camera_plan_rig(const CameraPlan *plan, const char *name)
{
    for (int i = 0; i < plan->mark_count; i++)
        if (plan->marks[i].kind == MARK_RIG && text_same(plan->marks[i].name, name))
            return &plan->marks[i];
    return nullptr;
}

bool camera_plan_place(CameraPlan *plan, const Placement *placement, int cell, Error *error)
{
    CameraMark mark = {
        .kind = kind_named(placement->kind),
        .cell = {floor_div(placement->area.x, cell), floor_div(placement->area.y, cell)},
        .area = placement->area,
        .frame = placement->area,
        .blend = BLEND_TICKS,
        .radius = DEFAULT_RADIUS,
        .pull = DEFAULT_PULL,
        .lead = DEFAULT_LEAD,
        .hold = DEFAULT_HOLD};
    if (mark.kind == MARK_KIND_COUNT)
        return error_set(error, "'%.40s' is not a camera mark", placement->kind);
    if (plan->mark_count == MARK_LIMIT)
        return error_set(error, "more than the limit of %d camera marks", MARK_LIMIT);
    for (int i = 0; i < placement->option_count; i++) {
        const Option option = placement->options[i];
        if (!camera_plan_mark_takes(placement->kind, option.key))
            return error_set(error, "%s has no option '%.40s'", KIND_NAMES[mark.kind], option.key);
        if (!mark_set(&mark, option, cell, error))
            return error_prefix(error, "%s", option.key);
    }
    if (mark.kind == MARK_RIG && !mark.name[0])
        return error_set(error, "a rig needs a name, such as name=wide");
    if (mark.kind == MARK_RIG && camera_plan_rig(plan, mark.name))
        return error_set(error, "there is already a rig named '%s'", mark.name);
    if (mark.kind != MARK_RAIL && placement->path_count > 0)
        return error_set(error, "%s cannot have a path; a rail can", KIND_NAMES[mark.kind]);

    CameraMark *marks = array_grow(plan->marks, plan->mark_count, sizeof *marks);
    if (!marks)
        return error_out_of_memory(error);
    plan->marks = marks;
    if (mark.kind == MARK_RAIL && !rail_set_path(&mark, placement, error))
        return false;
    marks[plan->mark_count++] = mark;
    return true;
}

void camera_plan_free(CameraPlan *plan)
{
    for (int i = 0; i < plan->mark_count; i++)
        free(plan->marks[i].path);
    free(plan->marks);
    *plan = (CameraPlan){};
}
