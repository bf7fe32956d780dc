#include <stdio.h>

#include "solver/solved.h"

#define WALLED_IN "########\nP.o.#.oG\n########\n"
#define FIELD "G\n\n\n\n\n\n\nP.......\n%%%%%%%%\n%%%%%%%%\n########\n"

TEST(a_flat_run_is_one_held_button)
{
    Solved solved = solved_open(level_from_text("P.........G\n###########\n"), SOLVE_DEFAULTS);
    assert_int_equal(solved.solution.route.count, 1);
    assert_int_equal(solved.solution.route.holds[0].input, BUTTON_RIGHT);
    solved_close(&solved);
}

TEST(a_hurdle_costs_one_jump_and_no_time)
{
    Solved flat = solved_open(level_from_text("P...........G\n#############\n"), SOLVE_DEFAULTS);
    Solved spiked = solved_open(level_from_text("P....xx.....G\n#############\n"), SOLVE_DEFAULTS);
    assert_int_equal(spiked.end.tick, flat.end.tick);
    assert_between(spiked.solution.route.count, 2, 3);
    solved_close(&flat);
    solved_close(&spiked);
}

TEST(no_route_says_how_far_it_got_and_what_it_saw)
{
    Solved solved = solved_open(level_from_text(WALLED_IN), SOLVE_DEFAULTS);
    const Solution *solution = &solved.solution;
    assert_int_equal(solution->end, SEARCH_EXHAUSTED);
    assert_int_equal(solution->nearest.x / FULL_CELL, 3);
    assert_int_equal(solution->nearest.x, box_centre(player_box(&solved.end.player)).x);
    for (int x = 0; x < solved.level.width; x++)
        assert_int_equal(solution_visited(solution, &solved.level, (Cell){x, 1}), x < 4);
    solved_close(&solved);
}

TEST(a_key_behind_its_own_lock_and_a_way_through_spikes_are_no_routes)
{
    assert_int_equal(end_of(level_from_text("######\nP.L.KG\n######\n"), SOLVE_DEFAULTS),
                     SEARCH_EXHAUSTED);
    assert_int_equal(end_of(level_from_text("######\nP.x..G\n######\n"), SOLVE_DEFAULTS),
                     SEARCH_EXHAUSTED);
}

TEST(all_tells_the_prizes_in_reach_from_the_rest)
{
    SolveOptions options = SOLVE_DEFAULTS;
    options.all = true;
    Solved solved = solved_open(level_from_text("#########\n*.P.G.#.o\n#########\n"), options);
    assert_true(solved.solution.solved);
    assert_int_equal(solved.solution.end, SEARCH_EXHAUSTED);
    for (int id = 0; id < solved.level.thing_count; id++)
        assert_int_equal(solution_touched(&solved.solution, id),
                         solved.level.things[id].kind == THING_GEM);
    solved_close(&solved);

    assert_int_equal(end_of(level_from_text("o.P.*\n#####\n"), options), SEARCH_FOUND);
    assert_int_equal(end_of(level_from_text("o.P.*\n#####\n"), SOLVE_DEFAULTS), SEARCH_NO_GOAL);
}

TEST(it_steps_off_with_down_held_to_jump_from_lower)
{
    SolveOptions options = SOLVE_DEFAULTS;
    options.all = true;
    const Level level = level_from_text("..........\n.....#.##.\n.......o..\n\n.P\n###\n");
    assert_int_equal(end_of(level, options), SEARCH_FOUND);
}

#define BRINK "P...........\n#\n"

/* The farthest that the player's box reaches in the top row, with a jump on any tick. */
static int longest_reach()
{
    int farthest = 0;
    for (int run = 1; run < 20; run++) {
        Play play = play_open(BRINK);
        play_hold(&play, BUTTON_RIGHT, run);
        for (; play_box(&play).y < FULL_CELL - 2; play_hold(&play, BUTTON_RIGHT | BUTTON_JUMP, 1))
            farthest = int_max(farthest, play_box(&play).x + PLAYER_WIDTH);
        play_close(&play);
    }
    return farthest;
}

TEST(it_reaches_as_far_as_a_jump_on_the_best_tick)
{
    char text[100];
    snprintf(text, sizeof text, "coin: %.4f,0\n---\n" BRINK, (longest_reach() - 3.0) / FULL_CELL);
    SolveOptions options = SOLVE_DEFAULTS;
    options.all = true;
    assert_int_equal(end_of(level_from_text(text), options), SEARCH_FOUND);
}

TEST(it_leaves_the_beat_as_a_last_resort_unless_that_is_strict)
{
    static const char LOW_SPIKES[] = "######\n.xxx..\n......\nP....G\n#...##\n";
    SolveOptions options = SOLVE_DEFAULTS;
    options.beat = SOLVE_BEAT_LIMIT;
    Solved solved = solved_open(level_from_text(LOW_SPIKES), options);
    assert_true(solved.solution.solved);
    assert_false(route_keeps_beat(&solved.solution.route, options.beat));
    solved_close(&solved);
    options.strict = true;
    assert_int_equal(end_of(level_from_text(LOW_SPIKES), options), SEARCH_EXHAUSTED);
}

TEST(a_route_keeps_to_any_beat)
{
    SolveOptions options = SOLVE_DEFAULTS;
    options.strict = true;
    for (options.beat = SOLVE_BEAT; options.beat <= SOLVE_BEAT_LIMIT; options.beat += 3) {
        Solved solved = solved_open(level_from_text("P..x...#..G\n###########\n"), options);
        assert_true(solved.solution.solved);
        assert_true(route_keeps_beat(&solved.solution.route, options.beat));
        solved_close(&solved);
    }
}

TEST(a_spent_budget_is_not_no_route_and_is_the_same_each_time)
{
    SolveOptions options = SOLVE_DEFAULTS;
    options.budget = 2000;
    Solved first = solved_open(level_from_text(FIELD), options);
    Solved second = solved_open(level_from_text(FIELD), options);
    assert_int_equal(first.solution.end, SEARCH_OUT_OF_BUDGET);
    assert_between(first.solution.states, 2000, 2100);
    assert_int_equal(first.solution.states, second.solution.states);
    assert_int_equal(world_hash(&first.end), world_hash(&second.end));
    solved_close(&first);
    solved_close(&second);
}

TEST(running_out_of_memory_is_a_verdict)
{
    SolveOptions options = SOLVE_DEFAULTS;
    options.memory_mb = 1;
    assert_int_equal(end_of(level_from_text(FIELD), options), SEARCH_OUT_OF_MEMORY);
}

static bool stop_when_solved(void *context, const SolveProgress *progress)
{
    return !progress->solved && progress->states < *(const int *)context;
}

TEST(it_stops_when_asked_and_keeps_a_route_that_it_has)
{
    int state_limit = 1000;
    SolveOptions options = SOLVE_DEFAULTS;
    options.on_progress = stop_when_solved;
    options.context = &state_limit;
    assert_int_equal(end_of(level_from_text(FIELD), options), SEARCH_STOPPED);
    assert_int_equal(end_of(level_from_text("P..x..G\n#######\n"), options), SEARCH_FOUND);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flat_run_is_one_held_button),
        cmocka_unit_test(a_hurdle_costs_one_jump_and_no_time),
        cmocka_unit_test(no_route_says_how_far_it_got_and_what_it_saw),
        cmocka_unit_test(a_key_behind_its_own_lock_and_a_way_through_spikes_are_no_routes),
        cmocka_unit_test(all_tells_the_prizes_in_reach_from_the_rest),
        cmocka_unit_test(it_steps_off_with_down_held_to_jump_from_lower),
        cmocka_unit_test(it_reaches_as_far_as_a_jump_on_the_best_tick),
        cmocka_unit_test(it_leaves_the_beat_as_a_last_resort_unless_that_is_strict),
        cmocka_unit_test(a_route_keeps_to_any_beat),
        cmocka_unit_test(a_spent_budget_is_not_no_route_and_is_the_same_each_time),
        cmocka_unit_test(running_out_of_memory_is_a_verdict),
        cmocka_unit_test(it_stops_when_asked_and_keeps_a_route_that_it_has),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
