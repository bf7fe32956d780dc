#include "solver/solver.h"

#include <stdlib.h>

#include "solver/race.h"
#include "solver/search.h"

/* A near horizon is not lured off the trail, and a far one straightens it. */
static const int HORIZONS[] = {8, 18, 10, 14};

enum {
    LEAST_RACES = 2,
    WORTHWHILE_GAIN = 25,                     /* One part in so many earns another race. */
    LONGEST_RACE = 10 * 60 * TICKS_PER_SECOND /* A longer route is not worth the wait. */
};

bool route_keeps_beat(const Script *route, int beat)
{
    for (int i = 0; i + 1 < route->count; i++)
        if (route->holds[i].end % beat)
            return false;
    return true;
}

static bool shorten(const Level *level, const SolveOptions *options, Allowance *allowance,
                    Solution *solution, Error *error)
{
    for (int race = 0; race < COUNT_OF(HORIZONS); race++) {
        const int before = script_ticks(&solution->route);
        if (!race_run(level, options, HORIZONS[race], allowance, solution, error))
            return false;
        const int gain = before - script_ticks(&solution->route);
        if (race + 1 >= LEAST_RACES && gain <= before / WORTHWHILE_GAIN)
            break;
    }
    return true;
}

bool solve(const Level *level, const SolveOptions *options, Solution *solution, Error *error)
{
    Allowance allowance = {(size_t)options->memory_mb << 20};
    const size_t cells = (size_t)level->width * (size_t)level->height;
    *solution = (Solution){.visited = allowance_take(&allowance, cells / 8 + 1)};
    if (!solution->visited)
        return error_out_of_memory(error);
    if (!search_run(level, options, &allowance, solution, error))
        return false;
    const bool can_race = solution->solved && script_ticks(&solution->route) <= LONGEST_RACE &&
                          route_keeps_beat(&solution->route, options->beat);
    return !can_race || shorten(level, options, &allowance, solution, error);
}

void solution_free(Solution *solution)
{
    script_free(&solution->route);
    free(solution->visited);
    solution->visited = NULL;
}
