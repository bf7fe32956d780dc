/* The settings that hold for a whole level, in every format. */
#include <math.h>

#include "base/text.h"
#include "level/build.h"

constexpr int RUN_TICKS = 6;
constexpr int HOUR_LIMIT = 7;
constexpr int OFFSET_LIMIT = 16;
constexpr int PAR_LIMIT_SECONDS = 3600;

static const char *const THEMES[THEME_COUNT] = {"meadow", "caves", "cliffs", "tower", "classic"};

const char *theme_name(Theme theme)
{
    return THEMES[theme];
}

void level_begin(Level *level)
{
    *level = (Level){.cell = FULL_CELL, .run_ticks = RUN_TICKS, .hour = 1};
}

/* Such text is printed, and must not drive the terminal. */
static bool copy_printable(char *to, size_t size, const char *text, Error *error)
{
    if (!text_copy(to, size, text, error))
        return false;
    for (; *to; to++)
        if ((unsigned char)*to < ' ')
            *to = ' ';
    return true;
}

static bool set_name(Level *level, const char *value, Error *error)
{
    return copy_printable(level->name, sizeof level->name, value, error);
}

static bool set_next(Level *level, const char *value, Error *error)
{
    return copy_printable(level->next, sizeof level->next, value, error);
}

static bool set_music(Level *level, const char *value, Error *error)
{
    static const char *const TUNES[] = {"title", "meadow", "caves", "cliffs",
                                        "tower", "chase",  "ending"};
    int index = 0;
    return parse_choice(value, TUNES, COUNT_OF(TUNES), &index, error) &&
           text_copy(level->music, sizeof level->music, TUNES[index], error);
}

static bool set_theme(Level *level, const char *value, Error *error)
{
    int index = 0;
    const bool parsed = parse_choice(value, THEMES, THEME_COUNT, &index, error);
    level->theme = (Theme)index;
    return parsed;
}

static bool set_cell(Level *level, const char *value, Error *error)
{
    static const char *const SIZES[] = {"16", "8"};
    int index = 0;
    const bool parsed = parse_choice(value, SIZES, COUNT_OF(SIZES), &index, error);
    level->cell = FULL_CELL >> index;
    return parsed;
}

static bool set_hour(Level *level, const char *value, Error *error)
{
    return parse_int(value, 1, HOUR_LIMIT, &level->hour, error);
}

static bool set_darkness(Level *level, const char *value, Error *error)
{
    return parse_int(value, 0, 100, &level->darkness, error);
}

static bool set_par(Level *level, const char *value, Error *error)
{
    double seconds = 0;
    const bool parsed = parse_real(value, 0, PAR_LIMIT_SECONDS, &seconds, error);
    level->par_ticks = (int)lround(seconds * TICKS_PER_SECOND);
    return parsed;
}

static bool set_run_ticks(Level *level, const char *value, Error *error)
{
    return parse_int(value, 1, TICKS_PER_SECOND, &level->run_ticks, error);
}

static bool set_start_offset(Level *level, const char *value, Error *error)
{
    WorldPoint offset = {0, 0};
    if (!parse_pair(value, OFFSET_LIMIT, &offset, error))
        return false;
    level->start_offset = (Point){(int)lround(offset.x), (int)lround(offset.y)};
    return true;
}

typedef struct {
    const char *key;
    bool (*set)(Level *level, const char *value, Error *error);
} LevelSetting;

static const LevelSetting SETTINGS[] = {
    {"name", set_name},   {"next", set_next},           {"music", set_music},
    {"theme", set_theme}, {"cell", set_cell},           {"darkness", set_darkness},
    {"par", set_par},     {"run-ticks", set_run_ticks}, {"start-offset", set_start_offset},
    {"hour", set_hour},
};

static const LevelSetting *find_setting(const char *key)
{
    for (int i = 0; i < COUNT_OF(SETTINGS); i++)
        if (text_same(key, SETTINGS[i].key))
            return &SETTINGS[i];
    return nullptr;
}

bool level_has_setting(const char *key)
{
    return find_setting(key) || camera_plan_has_setting(key);
}

bool level_set(Level *level, const char *key, const char *value, Error *error)
{
    const LevelSetting *setting = find_setting(key);
    if (setting)
        return setting->set(level, value, error) || error_prefix(error, "%s", setting->key);
    if (camera_plan_has_setting(key))
        return camera_plan_set(&level->camera, key, value, error);
    return error_set(error, "unknown key '%.40s'", key);
}
