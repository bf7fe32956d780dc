#include "cli/headless.h"
#include "cli/outputs.h"
#include "cli/studio.h"
#include "cli/tasks.h"
#include "screens/app.h"

static bool needs_level(const Options *options)
{
    return options->level_count > 0 || options->replay || options->scripted || options->headless ||
           options->map;
}

/* --render-map alone draws the map and is done. */
static bool asks_for_play(const Options *options)
{
    return !options->map || options->scripted || options->replay || options->record ||
           options->screenshot || options->trace_every > 0 || options->ticks != NO_TICK_LIMIT;
}

static bool save_map(const Subject *subject, const Options *options, const DataFolders *folders,
                     Error *error)
{
    Studio studio;
    const bool saved =
        studio_open(&studio, folders, &subject->level, subject->rules, options->camera, error) &&
        studio_save_map(&studio, nullptr, options->map, error);
    studio_close(&studio);
    return saved;
}

static void trace_stage(void *every, const Stage *stage)
{
    trace_tick(*(int *)every, &stage->world, &stage->camera);
}

static bool play_in_window(Subject *subject, const Options *options, const DataFolders *folders,
                           Error *error)
{
    int trace_every = options->trace_every;
    const AppOptions app = {
        .folders = *folders,
        .level = needs_level(options) ? &subject->level : nullptr,
        .source = subject->source,
        .script = options->scripted ? subject->input : nullptr,
        .replay = options->replay ? &subject->replay : nullptr,
        .camera = options->camera,
        .scale = options->window.scale,
        .fullscreen = options->window.fullscreen,
        .mute = options->mute,
        .renderer = options->window.renderer,
        .counted = options->ticks != NO_TICK_LIMIT,
        .ticks = options->ticks,
        .record = options->record,
        .screenshot = options->screenshot,
        .on_tick = trace_stage,
        .context = &trace_every,
    };
    return app_run(&app, error);
}

static bool run_subject(Subject *subject, const Options *options, const DataFolders *folders,
                        Error *error)
{
    if (!outputs_check(options, &subject->level, error) ||
        (options->map && !save_map(subject, options, folders, error)))
        return false;
    if (!asks_for_play(options))
        return true;
    return options->headless ? headless_run(subject, options, folders, error)
                             : play_in_window(subject, options, folders, error);
}

bool task_run(const Options *options, const DataFolders *folders, Error *error)
{
    Subject subject = {};
    const bool done = (!needs_level(options) || subject_load(&subject, options, folders, error)) &&
                      run_subject(&subject, options, folders, error);
    subject_free(&subject);
    return done;
}
