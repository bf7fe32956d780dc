#include "level/thing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

typedef enum {
    OPTION_NAME,
    OPTION_TEXT,
    OPTION_FACING,
    OPTION_CHANNEL,
    OPTION_SPEED,
    OPTION_WAIT,
    OPTION_PHASE,
    OPTION_PERIOD,
    OPTION_RANGE,
    OPTION_COUNT
} ThingOption;

static const char *const OPTION_NAMES[OPTION_COUNT] = {
    "name", "text", "facing", "channel", "speed", "wait", "phase", "period", "range"};

#define HAS(option) (1U << OPTION_##option)
constexpr unsigned TRAVELS = HAS(SPEED) | HAS(WAIT) | HAS(PHASE);
constexpr unsigned WALKS = TRAVELS | HAS(FACING) | HAS(RANGE);
constexpr unsigned SHOOTS = HAS(FACING) | HAS(PERIOD) | HAS(PHASE);
constexpr unsigned ADVANCES = HAS(FACING) | HAS(SPEED);

typedef enum { FIT_HOVER, FIT_STAND, FIT_FILL, FIT_WALL } Fit;

typedef struct {
    const char *name;
    Fit fit;
    Point size;
    unsigned options; /* Besides "name", which all have. */
    Fixed speed;
    int wait, range;
    bool takes_path;
} Kind;

static const Kind KINDS[THING_KIND_COUNT] = {
    [THING_COIN] = {"coin", FIT_HOVER, .size = {12, 12}},
    [THING_GEM] = {"gem", FIT_HOVER, .size = {12, 12}},
    [THING_CHECKPOINT] = {"checkpoint", FIT_STAND, .size = {16, 8}},
    [THING_GOAL] = {"goal", FIT_STAND, .size = {16, 8}},
    [THING_SIGN] = {"sign", FIT_STAND, {16, 16}, .options = HAS(TEXT)},
    [THING_SPRING] = {"spring", FIT_FILL, .options = HAS(FACING)},
    [THING_KEY] = {"key", FIT_HOVER, {12, 12}, .options = HAS(CHANNEL)},
    [THING_LOCK] = {"lock", FIT_WALL, .options = HAS(CHANNEL)},
    [THING_SWITCH] = {"switch", FIT_STAND, {12, 14}, .options = HAS(CHANNEL)},
    [THING_DOOR] = {"door", FIT_WALL, .options = HAS(CHANNEL)},
    [THING_CRUMBLE] = {"crumble", .fit = FIT_WALL},
    [THING_PLATFORM] = {"platform", FIT_FILL, .options = TRAVELS, .speed = FIXED(1), .wait = 30,
                        .takes_path = true},
    [THING_BEETLE] = {"beetle", FIT_STAND, {14, 12}, WALKS, FIXED(0.5), .wait = 12, .range = 128},
    [THING_URCHIN] = {"urchin", FIT_STAND, {14, 14}, WALKS, FIXED(0.5), .wait = 12, .range = 128},
    [THING_MOTH] =
        {"moth", FIT_HOVER, {14, 12}, TRAVELS, FIXED(0.75), .wait = 12, .takes_path = true},
    [THING_SPITTER] = {"spitter", FIT_STAND, {14, 14}, SHOOTS, .range = SHOT_RANGE},
    [THING_CHASE] = {"chase", FIT_FILL, .options = ADVANCES, .speed = FIXED(1.25)},
    [THING_SCROLL] = {"scroll", FIT_FILL, .options = ADVANCES, .speed = FIXED(0.75)},
};

constexpr int SHOT_PERIOD = 120;
constexpr int LEAST_PERIOD = 60;
constexpr int TICK_LIMIT = 3600;
constexpr int RANGE_LIMIT = 64;
constexpr double LEAST_SPEED = 0.05;
constexpr double SPEED_LIMIT = 4;

const char *thing_kind_name(ThingKind kind)
{
    return KINDS[kind].name;
}

bool thing_kind_find(const char *name, ThingKind *kind)
{
    for (*kind = 0; *kind < THING_KIND_COUNT; ++*kind)
        if (text_same(name, KINDS[*kind].name))
            return true;
    return false;
}

bool thing_kind_is_solid(ThingKind kind)
{
    return KINDS[kind].fit == FIT_WALL;
}

bool thing_kind_walks(ThingKind kind)
{
    return KINDS[kind].options == WALKS;
}

bool thing_kind_is_on_foot(ThingKind kind)
{
    return thing_kind_walks(kind) || KINDS[kind].options == SHOOTS;
}

Thing thing_make(ThingKind kind, Box area)
{
    const Kind *row = &KINDS[kind];
    Box box = area;
    if (row->fit == FIT_HOVER || row->fit == FIT_STAND) {
        const int spare = area.h - row->size.y;
        box = (Box){area.x + (area.w - row->size.x) / 2,
                    area.y + (row->fit == FIT_STAND ? spare : spare / 2), row->size.x, row->size.y};
    }
    return (Thing){.kind = kind,
                   .box = box,
                   .reach = box,
                   .route = {.speed = row->speed, .wait = row->wait},
                   .channel = 1,
                   .period = SHOT_PERIOD,
                   .range = row->range};
}

void thing_free(Thing *thing)
{
    route_free(&thing->route);
    free(thing->name);
    free(thing->text);
}

/* OPTION_COUNT if the kind has none of that name. */
static ThingOption find_option(ThingKind kind, const char *name)
{
    for (ThingOption option = 0; option < OPTION_COUNT; option++)
        if ((KINDS[kind].options | HAS(NAME)) >> option & 1 &&
            text_same(name, OPTION_NAMES[option]))
            return option;
    return OPTION_COUNT;
}

bool thing_takes(ThingKind kind, const char *option)
{
    return find_option(kind, option) != OPTION_COUNT;
}

bool thing_takes_path(ThingKind kind)
{
    return KINDS[kind].takes_path;
}

static bool set_text(char **text, const char *value, Error *error)
{
    if (strlen(value) > SIGN_TEXT_LIMIT)
        return error_set(error, "longer than the limit of %d bytes", SIGN_TEXT_LIMIT);
    free(*text);
    *text = strdup(value);
    return *text || error_out_of_memory(error);
}

static bool set_facing(Thing *thing, const char *value, Error *error)
{
    static const char *const ACROSS[] = {"right", "left"};
    static const char *const ANY[DIRECTION_COUNT] = {"right", "down", "left", "up"};
    const bool upright = KINDS[thing->kind].fit == FIT_STAND;
    int index = 0;
    thing->aimed = upright ? parse_choice(value, ACROSS, COUNT_OF(ACROSS), &index, error)
                           : parse_choice(value, ANY, COUNT_OF(ANY), &index, error);
    thing->facing = (Direction)(upright ? index * TOWARD_LEFT : index);
    return thing->aimed;
}

static bool set_scaled(int *number, const char *value, double low, double high, int scale,
                       Error *error)
{
    double real = 0;
    const bool parsed = parse_real(value, low, high, &real, error);
    *number = (int)lround(real * scale);
    return parsed;
}

static bool set_option(Thing *thing, ThingOption option, const char *value, int cell, Error *error)
{
    switch (option) {
    case OPTION_NAME:
        return set_text(&thing->name, value, error);
    case OPTION_TEXT:
        return set_text(&thing->text, value, error);
    case OPTION_FACING:
        return set_facing(thing, value, error);
    case OPTION_CHANNEL:
        return parse_int(value, 1, CHANNEL_LIMIT, &thing->channel, error);
    case OPTION_SPEED:
        return set_scaled(&thing->route.speed, value, LEAST_SPEED, SPEED_LIMIT, FIXED_ONE, error);
    case OPTION_WAIT:
        return parse_int(value, 0, TICK_LIMIT, &thing->route.wait, error);
    case OPTION_PHASE:
        return parse_int(value, -TICK_LIMIT, TICK_LIMIT, &thing->phase, error);
    case OPTION_PERIOD:
        return parse_int(value, LEAST_PERIOD, TICK_LIMIT, &thing->period, error);
    case OPTION_RANGE:
        return set_scaled(&thing->range, value, 0, RANGE_LIMIT, cell, error);
    case OPTION_COUNT:
        break;
    }
    return error_set(error, "not an option of a %s", thing_kind_name(thing->kind));
}

bool thing_set(Thing *thing, const char *option, const char *value, int cell, Error *error)
{
    return set_option(thing, find_option(thing->kind, option), value, cell, error) ||
           error_prefix(error, "%.40s", option);
}
