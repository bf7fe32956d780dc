/* Solving a level in a test. */
#pragma once

#include "solver/solver.h"
#include "support/play.h"
#include "support/test.h"

typedef struct {
    Level level;
    Solution solution;
    World end; /* After the route. */
} Solved;

/* Takes the level, and checks what holds for every route: played afresh it does not die, it wins
 * if and only if the verdict says so, and no input but the last is held for less than a beat. */
static inline Solved solved_open(Level level, SolveOptions options)
{
    Solved solved = {.level = level};
    Error error;
    assert_true(solve(&level, &options, &solved.solution, &error));
    const Script *route = &solved.solution.route;
    world_start(&solved.end, &level, STANDARD_RULES);
    for (int tick = 0; tick < script_ticks(route); tick++) {
        assert_false(world_won(&solved.end));
        world_step(&solved.end, &level, script_input(route, tick));
    }
    assert_int_equal(solved.end.deaths, 0);
    assert_int_equal(world_won(&solved.end), solved.solution.solved);
    for (int i = 0; i + 1 < route->count; i++)
        assert_true(route->holds[i].end - (i ? route->holds[i - 1].end : 0) >= options.beat);
    return solved;
}

static inline void solved_close(Solved *solved)
{
    solution_free(&solved->solution);
    level_free(&solved->level);
}

static inline SearchEnd end_of(Level level, SolveOptions options)
{
    Solved solved = solved_open(level, options);
    solved_close(&solved);
    return solved.solution.end;
}

/* Shortening a route takes longer than finding it, so this stops first. */
static inline bool until_solved(void *, const SolveProgress *progress)
{
    return !progress->solved;
}

static inline void assert_solved_within(Level level, int budget, int memory_mb)
{
    const SolveOptions options = {
        .beat = SOLVE_BEAT, .budget = budget, .memory_mb = memory_mb, .on_progress = until_solved};
    assert_int_equal(end_of(level, options), SEARCH_FOUND);
}
