/* --solve. */
#include <stdio.h>
#include <unistd.h>

#include "cli/outputs.h"
#include "cli/studio.h"
#include "cli/tasks.h"
#include "cli/verdict.h"
#include "platform/clock.h"
#include "platform/interrupt.h"
#include "store/replay_file.h"
#include "view/route_marks.h"

constexpr double PROGRESS_SECONDS = 0.2;

/* The progress line. */
typedef struct {
    const Level *level;
    bool on_terminal, shown;
    double due;
} Meter;

static void meter_erase(const Meter *meter)
{
    if (meter->shown)
        fputs("\r\033[K", stderr);
}

static bool on_progress(void *context, const SolveProgress *progress)
{
    Meter *meter = context;
    if (meter->on_terminal && clock_now() >= meter->due) {
        const Cell cell = level_cell_at(meter->level, progress->nearest);
        meter_erase(meter);
        fprintf(stderr, "%d states; ", progress->states);
        if (!progress->solved && meter->level->counts[THING_GOAL])
            fprintf(stderr, "as far as cell %d,%d", cell.x, cell.y);
        else if (progress->prizes_left)
            fprintf(stderr, "coins and gems left to reach: %d", progress->prizes_left);
        else
            fputs("shortening the route", stderr);
        meter->shown = true;
        meter->due = clock_now() + PROGRESS_SECONDS;
    }
    return !interrupt_is_pending();
}

static bool solve_with_meter(const Level *level, SolveOptions options, Solution *solution,
                             Error *error)
{
    Meter meter = {level, isatty(STDERR_FILENO), false, clock_now() + PROGRESS_SECONDS};
    options.on_progress = on_progress;
    options.context = &meter;
    const bool searched = solve(level, &options, solution, error);
    meter_erase(&meter);
    return searched;
}

static bool save_route(const Options *options, const char *path, const DataFolders *folders,
                       const Level *level, const Script *route, Error *error)
{
    LevelSource source = {.options = options->load};
    if (!path_set(&source.path, path, error))
        return false;
    World world;
    world_start(&world, level, STANDARD_RULES);
    Replay replay = replay_begin(&world, level);
    bool saved = true;
    for (int tick = 0; saved && tick < script_ticks(route); tick++) {
        const Input input = script_input(route, tick);
        world_step(&world, level, input);
        saved = replay_append(&replay, input, &world, error);
    }
    saved = saved && replay_save(&replay, options->record, &source, folders->levels.text, error);
    replay_free(&replay);
    return saved;
}

static bool save_map(const Options *options, const DataFolders *folders, const Level *level,
                     const Solution *solution, Error *error)
{
    const RouteMarks route = {level, solution, options->solve.all};
    Studio studio = {};
    const bool saved =
        studio_open(&studio, folders, level, STANDARD_RULES, options->camera, error) &&
        studio_save_map(&studio, &(MapMarks){route_marks_draw, &route}, options->map, error);
    studio_close(&studio);
    return saved;
}

static bool solve_level(const Options *options, const char *path, const DataFolders *folders,
                        const Level *level, Solution *solution, Error *error)
{
    if (!solve_with_meter(level, options->solve, solution, error))
        return error_prefix(error, "%s", path);
    verdict_print(level, path, solution, &options->solve);
    if (options->record && solution->solved &&
        !save_route(options, path, folders, level, &solution->route, error))
        return false;
    if (options->map && !save_map(options, folders, level, solution, error))
        return false;
    if (options->record && !solution->solved)
        return error_set(error, "%s: not solved, so no replay was saved", path);
    const bool goal_missed =
        !solution->solved && (level->counts[THING_GOAL] || !options->solve.all);
    return solution->end == SEARCH_FOUND ||
           error_set(error, "%s: %s", path,
                     goal_missed ? "not solved" : "not every coin and gem was reached");
}

bool task_solve(const Options *options, const char *path, const DataFolders *folders, Error *error)
{
    interrupt_defer();
    if (interrupt_is_pending())
        return error_set(error, "%s: skipped after Ctrl-C", path);
    Level level;
    if (!level_load(&level, path, options->load, error))
        return false;
    Solution solution = {};
    const bool solved = outputs_check(options, &level, error) &&
                        solve_level(options, path, folders, &level, &solution, error);
    solution_free(&solution);
    level_free(&level);
    return solved;
}
