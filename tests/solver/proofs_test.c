/* The two short cuts to "no route": each must spare all that can be reached. */
#include "solver/enclosure.h"
#include "solver/search.h"
#include "solver/solved.h"
#include "support/course.h"

static bool is_walled_in(Level level)
{
    Allowance allowance = {1 << 20};
    ThingBits walled_in = {};
    enclosure_find(&level, &allowance, walled_in);
    assert_int_equal(allowance.left, 1 << 20);
    const bool walled = holds_every_goal(walled_in, &level);
    level_free(&level);
    return walled;
}

static SearchEnd end_with_luck(Level level)
{
    Allowance allowance = {1 << 28};
    Solution solution = {};
    Error error;
    assert_true(search_run(&level, &SOLVE_DEFAULTS, SCRUTINY_LUCKY, &allowance, &solution, &error));
    solution_free(&solution);
    level_free(&level);
    return solution.end;
}

TEST(ground_and_gates_that_stay_shut_wall_things_in)
{
    assert_true(is_walled_in(level_from_text("#####\nP.#.G\n#####\n")));
    assert_true(is_walled_in(level_from_text("...#.\nP.#G#\n#####\n")));
    assert_true(is_walled_in(level_from_text("######\nP.L.KG\n######\n")));
    assert_true(is_walled_in(level_from_text("########\nP.K.D.LG\n########\n")));
}

TEST(the_sky_earth_and_gates_that_open_do_not)
{
    assert_false(is_walled_in(level_from_text("P.#.G\n#####\n")));
    assert_false(is_walled_in(level_from_text("#####\nP.%.G\n#####\n")));
    assert_false(is_walled_in(level_from_text("########\nKDPT.L.G\n########\n")));
    assert_false(is_walled_in(level_from_text("######\nG.P#.G\n######\n")));
}

TEST(a_walled_in_goal_is_no_route_whatever_the_budget)
{
    SolveOptions options = SOLVE_DEFAULTS;
    options.budget = 2000;
    Solved solved =
        solved_open(level_from_text(".F--.....###\nP..E..BB.#G#\n############\n"), options);
    assert_int_equal(solved.solution.end, SEARCH_EXHAUSTED);
    assert_between(solved.solution.nearest.x, 8 * FULL_CELL, 11 * FULL_CELL);
    solved_close(&solved);
}

TEST(a_walled_in_coin_is_ruled_out_and_a_buried_gem_is_not)
{
    SolveOptions options = SOLVE_DEFAULTS;
    options.all = true;
    Solved solved = solved_open(level_from_text("##########\no#G.P%%%%*\n##########\n"), options);
    for (int id = 0; id < solved.level.thing_count; id++)
        assert_int_equal(thing_bits_hold(solved.solution.ruled_out, id),
                         solved.level.things[id].kind == THING_COIN);
    solved_close(&solved);
}

TEST(luck_uses_platforms_and_enemies_but_does_not_cross_spikes)
{
    assert_int_equal(end_with_luck(level_from_text("P.................G\n##----------------MM#\n")),
                     SEARCH_FOUND);
    assert_int_equal(end_with_luck(level_from_text("P..................G\n#...F-...F...F-....#\n")),
                     SEARCH_FOUND);
    assert_int_equal(end_with_luck(level_from_text("#########\nP.E..xxxG\n#########\n")),
                     SEARCH_EXHAUSTED);
}

TEST(neither_rules_out_a_generated_level)
{
    for (int seed = 0; seed < 4; seed++) {
        const Course courses[] = {course_of_obstacles(seed, 24), course_from_random_play(seed, 16)};
        for (int i = 0; i < COUNT_OF(courses); i++) {
            assert_false(is_walled_in(course_load(courses[i])));
            assert_int_equal(end_with_luck(course_load(courses[i])), SEARCH_FOUND);
        }
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ground_and_gates_that_stay_shut_wall_things_in),
        cmocka_unit_test(the_sky_earth_and_gates_that_open_do_not),
        cmocka_unit_test(a_walled_in_goal_is_no_route_whatever_the_budget),
        cmocka_unit_test(a_walled_in_coin_is_ruled_out_and_a_buried_gem_is_not),
        cmocka_unit_test(luck_uses_platforms_and_enemies_but_does_not_cross_spikes),
        cmocka_unit_test(neither_rules_out_a_generated_level),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
