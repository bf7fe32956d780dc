#include "cli/options.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/flags.h"

constexpr double DEFAULT_FOLLOW = 0.1;

constexpr int DEFAULT_TRACE_TICKS = 30;
constexpr int TICK_LIMIT = 1'000'000'000;
constexpr int NOT_AN_OPTION = 1; /* What getopt returns for a level's name. */
constexpr int FIRST_CODE = 256;  /* Past every one-letter option. */

static const Flag TASK_FLAGS[] = {
    [TASK_CHECK] = FLAG_CHECK, [TASK_SOLVE] = FLAG_SOLVE, [TASK_REPORT] = FLAG_PLAY};

static bool set_task(Options *options, Task task, Error *error)
{
    if (options->task != TASK_RUN && options->task != task)
        return error_set(error, "cannot go with --%s", FLAGS[TASK_FLAGS[options->task]].name);
    options->task = task;
    return true;
}

static bool set_report(Options *options, const char *name, Error *error)
{
    int report = 0;
    const bool known = parse_choice(name, REPORT_NAMES, REPORT_COUNT, &report, error);
    options->report = (Report)report;
    return known && set_task(options, TASK_REPORT, error);
}

static bool set_renderer(Options *options, const char *name, Error *error)
{
    static const char *const NAMES[RENDERER_COUNT] = {"auto", "gpu", "software"};
    int renderer = 0;
    const bool known = parse_choice(name, NAMES, RENDERER_COUNT, &renderer, error);
    options->window.renderer = (Renderer)renderer;
    return known;
}

static bool set_follow(Options *options, const char *share, Error *error)
{
    double *ease = &options->camera.ease;
    *ease = DEFAULT_FOLLOW;
    return !share || (parse_real(share, 0, 1, ease, error) && *ease > 0) ||
           error_set(error, "expected a number above 0 and up to 1, such as 0.25, not '%.40s'",
                     share);
}

/* "--record --headless" is a forgotten name far more often than a strange one. */
static bool set_name(const char **name, const char *value, Error *error)
{
    if (*name)
        return error_set(error, "given twice");
    if (!*value || strncmp(value, "--", 2) == 0)
        return error_set(error, "expected a name, not '%.40s'", value);
    *name = value;
    return true;
}

static bool turn_on(bool *flag)
{
    return *flag = true;
}

static bool apply(Options *options, Flag flag, const char *value, Error *error)
{
    SolveOptions *solve = &options->solve;
    /* clang-format off */
    switch (flag) {
    case FLAG_LEVEL:       return set_name(&options->levels[options->level_count++], value, error);
    case FLAG_SCALE:       return parse_int(value, 1, SCALE_LIMIT, &options->window.scale, error);
    case FLAG_FULLSCREEN:  return turn_on(&options->window.fullscreen);
    case FLAG_MUTE:        return turn_on(&options->mute);
    case FLAG_RENDERER:    return set_renderer(options, value, error);
    case FLAG_FOLLOW:      return set_follow(options, value, error);
    case FLAG_NO_CLAMP:    return turn_on(&options->camera.no_clamp);
    case FLAG_CAMERA:      return camera_style_parse(value, &options->camera.style, error);
    case FLAG_PIXEL_SNAP:  return turn_on(&options->camera.pixel_snap);
    case FLAG_TRACE_EVERY: return parse_int(value, 1, TICK_LIMIT, &options->trace_every, error);
    case FLAG_CHECK:       return set_task(options, TASK_CHECK, error);
    case FLAG_SOLVE:       return set_task(options, TASK_SOLVE, error);
    case FLAG_ALL:         return turn_on(&solve->all);
    case FLAG_BEAT:        return parse_int(value, SOLVE_BEAT, SOLVE_BEAT_LIMIT, &solve->beat, error);
    case FLAG_BUDGET:      return parse_int(value, 1, SOLVE_BUDGET_LIMIT, &solve->budget, error);
    case FLAG_MEMORY:      return parse_int(value, SOLVE_LEAST_MB, SOLVE_MB_LIMIT, &solve->memory_mb, error);
    case FLAG_RENDER_MAP:  return set_name(&options->map, value, error);
    case FLAG_MAP_LEVEL:   return set_name(&options->load.part, value, error);
    case FLAG_TREAT:       return set_name(&options->load.roles, value, error);
    case FLAG_HEADLESS:    return turn_on(&options->headless);
    case FLAG_KEYS:        return script_parse(&options->script, value, error);
    case FLAG_RECORD:      return set_name(&options->record, value, error);
    case FLAG_REPLAY:      return set_name(&options->replay, value, error);
    case FLAG_TICKS:       return parse_int(value, 0, TICK_LIMIT, &options->ticks, error);
    case FLAG_SCREENSHOT:  return set_name(&options->screenshot, value, error);
    case FLAG_PLAY:        return set_report(options, value, error);
    default:               return true; /* That it was given is all that counts. */
    }
    /* clang-format on */
}

/* After a bare --follow, "0.25" is its value and "1-1.lvl" is a level. So that a wrong number is
 * refused as one, "0,25", "25%" and "nan" count as numbers too. */
static bool looks_like_number(const char *text)
{
    char *end;
    strtod(text, &end);
    return end != text && !end[strspn(end, "0123456789.,% ")];
}

static bool read_flags(Options *options, bool given[], int count, char *const arguments[],
                       Error *error)
{
    struct option table[FLAG_COUNT + 1] = {};
    for (int flag = 0; flag < FLAG_COUNT; flag++) {
        const char first = FLAGS[flag].value[0];
        const int value = first == '[' ? optional_argument
                          : first      ? required_argument
                                       : no_argument;
        table[flag] = (struct option){FLAGS[flag].name, value, nullptr, FIRST_CODE + flag};
    }
    optind = 0; /* Start afresh. The '-' keeps the order, and the ':' keeps getopt quiet. */
    for (int code; (code = getopt_long_only(count, arguments, "-:h", table, nullptr)) != -1;) {
        if (code == NOT_AN_OPTION) {
            options->levels[options->level_count++] = optarg;
            continue;
        }
        if (code == ':')
            return error_set(error, "--%s needs a value: %s", FLAGS[optopt - FIRST_CODE].name,
                             FLAGS[optopt - FIRST_CODE].value);
        if (code == '?' && optopt >= FIRST_CODE)
            return error_set(error, "--%s takes no value", FLAGS[optopt - FIRST_CODE].name);
        if (code == '?')
            return error_set(error, "'%.40s' is not an option", arguments[optind - 1]);

        const Flag flag = code == 'h' ? FLAG_HELP : (Flag)(code - FIRST_CODE);
        const char *value = optarg;
        if (flag == FLAG_FOLLOW && !value && optind < count && looks_like_number(arguments[optind]))
            value = arguments[optind++];
        given[flag] = true;
        if (!apply(options, flag, value, error))
            return error_prefix(error, "--%s", FLAGS[flag].name);
    }
    while (optind < count) /* What follows "--". */
        options->levels[options->level_count++] = arguments[optind++];
    return true;
}

/* A file manager, or a habit, gives a replay in the level's place. */
static void take_replay_from_levels(Options *options)
{
    const int last = options->level_count - 1;
    if (options->task == TASK_RUN && !options->replay && last >= 0 &&
        text_same(path_extension(options->levels[last]), "replay"))
        options->replay = options->levels[--options->level_count];
}

static bool check_levels(const Options *options, Error *error)
{
    const bool takes_many = options->task == TASK_CHECK || options->task == TASK_SOLVE;
    if (takes_many && options->level_count == 0)
        return error_set(error, "--%s needs a level", FLAGS[TASK_FLAGS[options->task]].name);
    if (options->level_count > 1 && takes_many && (options->record || options->map))
        return error_set(error, "--%s writes one file, so it takes one level",
                         FLAGS[options->record ? FLAG_RECORD : FLAG_RENDER_MAP].name);
    if (options->level_count > 1 && !takes_many)
        return error_set(error, "expected one level, not both '%.200s' and '%.200s'",
                         options->levels[0], options->levels[1]);
    for (int i = 0; i < options->level_count; i++)
        if (!*options->levels[i])
            return error_set(error, "the level's name is empty");
    return true;
}

/* What could not be obeyed is refused, not ignored. */
static bool check_together(const Options *options, const bool given[], Error *error)
{
    const Task task = options->task;
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        if (!given[flag] || !FLAGS[flag].tasks || FLAGS[flag].tasks >> task & 1)
            continue;
        return task == TASK_RUN ? error_set(error, "--%s needs --solve", FLAGS[flag].name)
                                : error_set(error, "--%s cannot go with --%s", FLAGS[flag].name,
                                            FLAGS[TASK_FLAGS[task]].name);
    }
    if (options->scripted && options->replay)
        return error_set(error, "--keys cannot go with --replay");
    const bool has_input = options->scripted || options->replay;
    if (task == TASK_REPORT && options->report == REPORT_CAMERA_COMPARE && !has_input &&
        options->level_count > 0)
        return error_set(error, "--play camera-compare needs --replay or --keys for a level");
    if (task == TASK_REPORT && options->report != REPORT_CAMERA_COMPARE &&
        (has_input || options->level_count > 0))
        return error_set(error, "--play %s takes no level, keys or replay",
                         REPORT_NAMES[options->report]);
    return check_levels(options, error);
}

bool options_parse(Options *options, int count, char *const arguments[], Error *error)
{
    *options = (Options){.levels = calloc((size_t)count + 1, sizeof *options->levels),
                         .solve = SOLVE_DEFAULTS,
                         .ticks = NO_TICK_LIMIT};
    if (!options->levels)
        return error_out_of_memory(error);
    bool given[FLAG_COUNT] = {};
    if (!read_flags(options, given, count, arguments, error))
        return false;
    if (given[FLAG_HELP] || given[FLAG_VERSION]) {
        options->task = given[FLAG_HELP] ? TASK_HELP : TASK_VERSION;
        return true;
    }
    options->solve.strict = given[FLAG_BEAT];
    options->scripted = given[FLAG_KEYS];
    if (given[FLAG_TRACE] && !given[FLAG_TRACE_EVERY])
        options->trace_every = DEFAULT_TRACE_TICKS;
    take_replay_from_levels(options);
    return check_together(options, given, error);
}

void options_free(Options *options)
{
    free(options->levels);
    script_free(&options->script);
    *options = (Options){};
}
