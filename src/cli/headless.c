#include "cli/headless.h"

#include <inttypes.h>

#include "cli/camera_reports.h"
#include "cli/studio.h"

/* A run pays only for what is asked of it: a camera for a trace, and art for a screenshot. */
typedef struct {
    const Subject *subject;
    const Options *options;
    World world;
    Camera camera;
    Studio studio;
    Replay recording;
} Headless;

void trace_tick(int every, const World *world, const Camera *camera)
{
    if (every > 0 && world->tick % every == 0) {
        camera_print_trace(stdout, world, camera);
        fflush(stdout);
    }
}

static int last_tick(const Script *input, int limit)
{
    if (!input)
        return limit == NO_TICK_LIMIT ? 0 : limit;
    return limit == NO_TICK_LIMIT ? script_ticks(input) : int_min(limit, script_ticks(input));
}

static bool step(Headless *run, Error *error)
{
    const Subject *subject = run->subject;
    const Options *options = run->options;
    const Input input = subject->input ? script_input(subject->input, run->world.tick) : 0;
    world_step(&run->world, &subject->level, input);
    if (options->trace_every > 0) {
        camera_step(&run->camera, &subject->level, &run->world);
        trace_tick(options->trace_every, &run->world, &run->camera);
    }
    if (options->screenshot)
        stage_step(run->studio.stage, input);
    if (options->replay && !replay_check_tick(&subject->replay, &run->world, error))
        return error_prefix(error, "%s", options->replay);
    return !options->record || replay_append(&run->recording, input, &run->world, error);
}

static void print_result(const World *world, const Level *level)
{
    printf("result %s ticks %d deaths %d coins %d/%d hash %016" PRIx64 "\n",
           world_won(world) ? "won" : "running", world->tick, world->deaths, world->coins,
           level->counts[THING_COIN], world_hash(world));
}

static bool play(Headless *run, const DataFolders *folders, Error *error)
{
    const Subject *subject = run->subject;
    const Options *options = run->options;
    if (options->screenshot && !studio_open(&run->studio, folders, &subject->level, subject->rules,
                                            options->camera, error))
        return false;

    const int last = last_tick(subject->input, options->ticks);
    while (run->world.tick < last && !world_won(&run->world))
        if (!step(run, error))
            return false;
    print_result(&run->world, &subject->level);
    fflush(stdout); /* An output may be /dev/stdout too. */

    const int scale = options->window.scale ? options->window.scale : DEFAULT_SCALE;
    return (!options->record || replay_save(&run->recording, options->record, &subject->source,
                                            folders->levels.text, error)) &&
           (!options->screenshot ||
            studio_save_frame(&run->studio, scale, options->screenshot, error));
}

bool headless_run(const Subject *subject, const Options *options, const DataFolders *folders,
                  Error *error)
{
    Headless run = {.subject = subject, .options = options};
    world_start(&run.world, &subject->level, subject->rules);
    camera_start(&run.camera, &subject->level, &run.world, options->camera);
    run.recording = replay_begin(&run.world, &subject->level);
    const bool done = play(&run, folders, error);
    replay_free(&run.recording);
    studio_close(&run.studio);
    return done;
}
