#include "cli/verdict.h"

#include <math.h>
#include <stdio.h>

static double cells_to_goal(const Level *level, Point from)
{
    double least = INFINITY;
    for (int id = 0; id < level->thing_count; id++) {
        const Point to = box_centre(level->things[id].box);
        if (level->things[id].kind == THING_GOAL)
            least = fmin(least, hypot(to.x - from.x, to.y - from.y));
    }
    return least / level->cell;
}

/* Why a search was cut short. */
static void print_end(const Solution *solution, const SolveOptions *options)
{
    if (solution->end == SEARCH_OUT_OF_BUDGET)
        printf("%d states; --budget allows more", options->budget);
    else if (solution->end == SEARCH_OUT_OF_MEMORY)
        printf("%d MB after %d states; --memory allows more", options->memory_mb, solution->states);
    else
        printf("after %d states", solution->states);
}

static void print_goal(const Level *level, const Solution *solution, const SolveOptions *options)
{
    if (!level->counts[THING_GOAL]) {
        puts(options->all ? "no goal" : "no goal to reach; --all looks for its coins and gems");
    } else if (solution->solved) {
        const int ticks = script_ticks(&solution->route);
        printf("solved in %.2f s (%d ticks, %d input%s %s a %d-tick beat; %d states)\n",
               (double)ticks / TICKS_PER_SECOND, ticks, solution->route.count,
               solution->route.count == 1 ? "" : "s",
               route_keeps_beat(&solution->route, options->beat) ? "on" : "not all on",
               options->beat, solution->states);
    } else {
        const Cell cell = level_cell_at(level, solution->nearest);
        if (holds_every_goal(solution->walled_in, level)) {
            fputs("no route (the goal is walled in, or behind a lock or door that cannot be opened",
                  stdout);
        } else if (solution->end == SEARCH_EXHAUSTED ||
                   holds_every_goal(solution->ruled_out, level)) {
            printf("no route (searched all %d states", solution->states);
        } else {
            fputs(solution->end == SEARCH_STOPPED ? "stopped (" : "budget spent (", stdout);
            print_end(solution, options);
        }
        printf("); got as far as cell %d,%d, %.1f cells from the goal\n", cell.x, cell.y,
               cells_to_goal(level, solution->nearest));
    }
}

static void print_prizes(const Level *level, const char *path, const Solution *solution,
                         const SolveOptions *options)
{
    int reached[THING_KIND_COUNT] = {};
    for (int id = 0; id < level->thing_count; id++) {
        const Thing *thing = &level->things[id];
        const Cell cell = level_cell_at(level, box_centre(thing->box));
        if (solution_touched(solution, id))
            reached[thing->kind]++;
        else if (thing_is_prize(thing))
            printf("%s: %s the %s at cell %d,%d%s\n", path,
                   solution->end == SEARCH_EXHAUSTED || thing_bits_hold(solution->ruled_out, id)
                       ? "cannot reach"
                       : "did not reach",
                   thing_kind_name(thing->kind), cell.x, cell.y,
                   thing_bits_hold(solution->walled_in, id) ? " (walled in)" : "");
    }
    printf("%s: reached coins %d/%d, gems %d/%d", path, reached[THING_COIN],
           level->counts[THING_COIN], reached[THING_GEM], level->counts[THING_GEM]);
    if (solution->end != SEARCH_FOUND && solution->end != SEARCH_EXHAUSTED) {
        fputs(solution->end == SEARCH_STOPPED ? " (stopped " : " (budget spent: ", stdout);
        print_end(solution, options);
        putchar(')');
    }
    putchar('\n');
}

void verdict_print(const Level *level, const char *path, const Solution *solution,
                   const SolveOptions *options)
{
    printf("%s: ", path);
    print_goal(level, solution, options);
    if (options->all)
        print_prizes(level, path, solution, options);
    fflush(stdout);
}
