/* The solver reaches the goal, every coin and the gem of each level of the campaign. To see what
 * it misses: emberhop --solve levels/WORLD/NAME.lvl --all --render-map misses.png */
#include "level/load.h"
#include "solver/solver.h"
#include "store/campaign.h"
#include "support/test.h"

/* Several times what any level needs, so that a prize out of reach fails in seconds. */
constexpr int BUDGET = 1'000'000;

/* Spares the time that would go on shortening the route. */
static bool has_more_to_find(void *, const SolveProgress *progress)
{
    return !progress->solved || progress->prizes_left > 0;
}

static void assert_all_is_reached(const Level *level)
{
    SolveOptions options = SOLVE_DEFAULTS;
    options.all = true;
    options.budget = BUDGET;
    options.on_progress = has_more_to_find;
    Solution solution;
    Error error;
    assert_true(solve(level, &options, &solution, &error));
    if (!solution.solved)
        fail_msg("%s: the goal is not reached", level->name);
    for (int id = 0; id < level->thing_count; id++) {
        const Thing *thing = &level->things[id];
        const Cell cell = level_cell_at(level, box_centre(thing->box));
        if (thing_is_prize(thing) && !solution_touched(&solution, id))
            fail_msg("%s: the %s at %d,%d is not reached", level->name,
                     thing_kind_name(thing->kind), cell.x, cell.y);
    }
    solution_free(&solution);
}

static void the_solver_reaches_every_coin_and_gem(void **)
{
    Campaign campaign;
    Error error;
    assert_true(campaign_load(&campaign, "levels/campaign.txt", &error));
    for (int i = 0; i < campaign.level_count; i++) {
        Path path;
        Level level;
        assert_true(campaign_path(&campaign, i, &path, &error));
        assert_true(level_load(&level, path.text, (LoadOptions){}, &error));
        assert_all_is_reached(&level);
        level_free(&level);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_solver_reaches_every_coin_and_gem)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
