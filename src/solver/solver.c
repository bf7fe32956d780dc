#include "solver/solver.h"

#include <stdlib.h>

#include "solver/race.h"
#include "solver/search.h"

enum { RACE_LIMIT = 3, WORTHWHILE_GAIN = 25 /* One part in so many earns another race. */ };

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
    for (int race = 0; race < RACE_LIMIT && route_keeps_beat(&solution->route, options->beat);
         race++) {
        const int before = script_ticks(&solution->route);
        if (!race_run(level, options, allowance, solution, error))
            return false;
        if (before - script_ticks(&solution->route) <= before / WORTHWHILE_GAIN)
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
    return search_run(level, options, &allowance, solution, error) &&
           (!solution->solved || solution->end == SEARCH_STOPPED ||
            shorten(level, options, &allowance, solution, error));
}

void solution_free(Solution *solution)
{
    script_free(&solution->route);
    free(solution->visited);
    solution->visited = NULL;
}
