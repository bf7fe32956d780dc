#include "solver/solver.h"

#include <stdlib.h>
#include <string.h>

#include "solver/enclosure.h"
#include "solver/race.h"
#include "solver/search.h"

/* A near horizon is not lured off the course, and a far one straightens it. */
static const int HORIZONS[] = {8, 18, 10, 14};

constexpr int CLOSER_LOOK_STATES = 300'000; /* With those of the first search. */
constexpr int LEAST_RACES = 2;
constexpr int WORTHWHILE_GAIN = 25; /* One part in so many earns another race. */
constexpr int LONGEST_RACE = 10 * 60 * TICKS_PER_SECOND; /* A longer route is not worth the wait. */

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

static bool has_found_all(const Level *level, const SolveOptions *options, const Solution *solution)
{
    for (int id = 0; options->all && id < level->thing_count; id++)
        if (thing_is_prize(&level->things[id]) && !solution_touched(solution, id))
            return false;
    return solution->solved || !level->counts[THING_GOAL];
}

/* Some climbs gain only a unit or two with each jump, which the fine grain does not see. If the
 * search was soon over, there is time to look for them. */
static bool look_closer(const Level *level, SolveOptions options, Allowance *allowance,
                        Solution *solution, Error *error)
{
    options.budget = int_min(options.budget, CLOSER_LOOK_STATES) - solution->states;
    if (solution->end != SEARCH_EXHAUSTED || options.budget <= 0)
        return true;
    Solution closer = {.visited = solution->visited};
    memcpy(closer.ruled_out, solution->walled_in, sizeof closer.ruled_out);
    const bool searched = search_run(level, &options, SCRUTINY_EXACT, allowance, &closer, error);
    for (int i = 0; i < COUNT_OF(closer.touched); i++)
        solution->touched[i] |= closer.touched[i];
    if (closer.solved && !solution->solved) {
        const Script failed = solution->route;
        solution->route = closer.route;
        closer.route = failed;
        solution->solved = true;
        solution->nearest = closer.nearest;
    }
    script_free(&closer.route);
    if (has_found_all(level, &options, solution))
        solution->end = SEARCH_FOUND;
    return searched;
}

bool solve(const Level *level, const SolveOptions *options, Solution *solution, Error *error)
{
    Allowance allowance = {(size_t)options->memory_mb << 20};
    const size_t cells = (size_t)level->width * (size_t)level->height;
    *solution = (Solution){.visited = allowance_take(&allowance, cells / 8 + 1)};
    if (!solution->visited)
        return error_out_of_memory(error);
    enclosure_find(level, &allowance, solution->walled_in);
    memcpy(solution->ruled_out, solution->walled_in, sizeof solution->ruled_out);
    if (!search_run(level, options, SCRUTINY_USUAL, &allowance, solution, error) ||
        !look_closer(level, *options, &allowance, solution, error))
        return false;
    const bool can_race = solution->solved && script_ticks(&solution->route) <= LONGEST_RACE &&
                          route_keeps_beat(&solution->route, options->beat);
    return !can_race || shorten(level, options, &allowance, solution, error);
}

void solution_free(Solution *solution)
{
    script_free(&solution->route);
    free(solution->visited);
    solution->visited = nullptr;
}
