/* Running and jumping on plain ground. */
#include "support/play.h"
#include "support/test.h"

static const char FLAT[] = "...P............\n"
                           "################\n";

TEST(the_player_starts_standing_in_the_middle_of_its_cell)
{
    Play play = play_open(FLAT);
    const Box box = play_box(&play);
    assert_true(box.x == 50 && box.y == 0 && box.w == 12 && box.h == 16);
    assert_int_equal(play_state(&play), PLAYER_ON_GROUND);
    play_hold(&play, BUTTON_LEFT | BUTTON_RIGHT, 30);
    assert_true(play_box(&play).x == 50 && play_box(&play).y == 0);
    play_close(&play);
}

TEST(a_run_takes_six_ticks_to_reach_two_units_and_four_to_stop)
{
    Play play = play_open(FLAT);
    const Fixed *speed = &play.world.player.velocity.x;
    play_hold(&play, BUTTON_RIGHT, 5);
    assert_true(*speed < FIXED(2));
    play_hold(&play, BUTTON_RIGHT, 1);
    assert_int_equal(*speed, FIXED(2));
    play_hold(&play, BUTTON_RIGHT, 20);
    assert_int_equal(*speed, FIXED(2));

    Play turning = play;
    play_hold(&turning, BUTTON_LEFT, 3);
    assert_true(turning.world.player.velocity.x < 0);
    play_hold(&play, 0, 4);
    assert_int_equal(*speed, 0);
    play_close(&play);
}

TEST(a_jump_rises_from_one_cell_to_54_units_the_longer_it_is_held)
{
    Play start = play_open(FLAT);
    int last = 0;
    for (int held = 1; held <= 20; held++) {
        Play play = start;
        play_hold(&play, BUTTON_JUMP, held);
        const int height = play_feet(&start) - play_feet(&play) + play_rise(&play, 0);
        assert_between(height, held == 1 ? 15 : last, held == 1 ? 15 : 54);
        last = height;
    }
    assert_int_equal(last, 54);
    play_close(&start);
}

TEST(gravity_is_lighter_at_the_apex_and_the_fall_is_capped)
{
    Play play = play_open(FLAT);
    const Fixed *speed = &play.world.player.velocity.y;
    play_rise(&play, BUTTON_JUMP);
    play_hold(&play, BUTTON_JUMP, 1);
    assert_int_equal(*speed, FIXED(0.25));
    play_hold(&play, 0, 1);
    assert_int_equal(*speed, FIXED(0.75));
    play_put(&play, FIXED(50), FIXED(-1000));
    play_hold(&play, 0, 100);
    assert_int_equal(*speed, FIXED(5));
    play_close(&play);
}

TEST(holding_jump_jumps_once)
{
    Play play = play_open(FLAT);
    play_hold(&play, BUTTON_JUMP, 200);
    assert_int_equal(play.seen[EVENT_JUMP], 1);
    assert_int_equal(play.seen[EVENT_LAND], 1);
    play_close(&play);
}

TEST(a_four_cell_gap_leaves_a_third_of_a_second_to_jump_in)
{
    Play start = play_open("P..............G\n"
                           "####....########\n");
    int cleared = 0;
    for (int run = 0; run < 60; run++) {
        Play play = start;
        play_hold(&play, BUTTON_RIGHT, run);
        play_hold(&play, BUTTON_RIGHT | BUTTON_JUMP, 120);
        cleared += world_won(&play.world) && play.world.deaths == 0;
    }
    assert_between(cleared, 20, 24);
    play_close(&start);
}

/* Each leaves the ground in its own way when Right is held. */
static const char *const EDGES[] = {
    "P.........\n##\n\n\n\n\n\n##########",  "P.........\n==\n\n\n\n\n\n##########",
    "P.........\n#\\\n\n\n\n\n\n##########", "P.........\nMM\n\n\n\n\n\n##########",
    "P.........\n#H\n\n\n\n\n\n##########",  "PD........\nB\n\n\n\n\n\n##########",
};

static Play leave_ground(const char *text, Rules rules)
{
    Play play = play_open(text);
    play.world.rules = rules;
    do
        play_hold(&play, BUTTON_RIGHT, 1);
    while (play_state(&play) == PLAYER_ON_GROUND);
    return play;
}

TEST(coyote_time_is_six_ticks_however_the_ground_was_left)
{
    for (int i = 0; i < COUNT_OF(EDGES); i++) {
        Play play = leave_ground(EDGES[i], STANDARD_RULES);
        for (int late = 1; late <= 10; late++) {
            assert_int_equal(play_would(&play, BUTTON_JUMP, EVENT_JUMP), late <= 6);
            play_hold(&play, 0, 1);
        }
        play_close(&play);
    }
}

static void check_buffer(const Play *falling, int window)
{
    Play landed = *falling;
    const int fall = play_until(&landed, 0, EVENT_LAND);
    for (int early = 0; early <= 9; early++) {
        Play play = *falling;
        play_hold(&play, 0, fall - early);
        play_hold(&play, BUTTON_JUMP, 1);
        play_hold(&play, 0, 12);
        assert_int_equal(play.seen[EVENT_JUMP] - falling->seen[EVENT_JUMP], early <= window);
    }
}

TEST(the_jump_buffer_is_six_ticks_however_the_ground_was_left)
{
    for (int i = 0; i < COUNT_OF(EDGES); i++) {
        Play play = leave_ground(EDGES[i], STANDARD_RULES);
        check_buffer(&play, 6);
        play_close(&play);
    }
    Play play = play_open(".P.\n.=.\n\n\n\n\n###");
    Play dropped = play;
    play_hold(&dropped, BUTTON_DOWN | BUTTON_JUMP, 1);
    check_buffer(&dropped, 6);
    play_hold(&play, BUTTON_JUMP, 12);
    check_buffer(&play, 6);
    play_close(&play);
}

TEST(without_grace_late_and_early_presses_are_lost)
{
    Play play = leave_ground(EDGES[0], (Rules){0, 0, false});
    assert_false(play_would(&play, BUTTON_JUMP, EVENT_JUMP));
    check_buffer(&play, 0);
    play_close(&play);
}

TEST(the_head_slips_four_units_round_a_corner)
{
    Play start = play_open("..#..\n\nP....\n#####");
    for (int overlap = 1; overlap <= 6; overlap++) {
        const int places[] = {32 - PLAYER_WIDTH + overlap, 48 - overlap};
        for (int i = 0; i < COUNT_OF(places); i++) {
            Play play = start;
            play.world.player.position.x = fixed_from_int(places[i]);
            assert_int_equal(play_rise(&play, BUTTON_JUMP), overlap <= 4 ? 54 : 16);
        }
    }
    play_close(&start);
}

TEST(the_feet_slip_four_units_onto_a_floor_on_either_side)
{
    Play play = play_open("P......\n#.....#\n#.....#\n#######");
    for (int low = 1; low <= 6; low++) {
        for (int right = 0; right <= 1; right++) {
            play_put(&play, right ? FIXED(84) : FIXED(16), fixed_from_int(low));
            play_hold(&play, right ? BUTTON_RIGHT : BUTTON_LEFT, 4);
            assert_int_equal(play_feet(&play) == 16, low <= 4);
        }
    }
    play_close(&play);
}

TEST(a_ledge_holds_only_feet_that_cleared_it)
{
    Play start = play_open(".=.\n.P.\n###");
    for (int held = 1; held <= 12; held++) {
        Play play = start;
        play_hold(&play, BUTTON_JUMP, held);
        play_rise(&play, 0);
        const bool cleared = play_feet(&play) <= 0;
        play_hold(&play, 0, 30);
        assert_int_equal(play_feet(&play), cleared ? 0 : 32);
    }
    play_close(&start);
}

TEST(down_and_jump_drops_through_one_ledge_but_jumps_from_the_ground)
{
    Play play = play_open("P\n=\n=\n#");
    for (int feet = 32; feet <= 48; feet += 16) {
        play_until(&play, BUTTON_DOWN | BUTTON_JUMP, EVENT_LAND);
        play_hold(&play, BUTTON_DOWN, 10);
        assert_int_equal(play_feet(&play), feet);
    }
    assert_true(play_would(&play, BUTTON_DOWN | BUTTON_JUMP, EVENT_JUMP));
    play_close(&play);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_starts_standing_in_the_middle_of_its_cell),
        cmocka_unit_test(a_run_takes_six_ticks_to_reach_two_units_and_four_to_stop),
        cmocka_unit_test(a_jump_rises_from_one_cell_to_54_units_the_longer_it_is_held),
        cmocka_unit_test(gravity_is_lighter_at_the_apex_and_the_fall_is_capped),
        cmocka_unit_test(holding_jump_jumps_once),
        cmocka_unit_test(a_four_cell_gap_leaves_a_third_of_a_second_to_jump_in),
        cmocka_unit_test(coyote_time_is_six_ticks_however_the_ground_was_left),
        cmocka_unit_test(the_jump_buffer_is_six_ticks_however_the_ground_was_left),
        cmocka_unit_test(without_grace_late_and_early_presses_are_lost),
        cmocka_unit_test(the_head_slips_four_units_round_a_corner),
        cmocka_unit_test(the_feet_slip_four_units_onto_a_floor_on_either_side),
        cmocka_unit_test(a_ledge_holds_only_feet_that_cleared_it),
        cmocka_unit_test(down_and_jump_drops_through_one_ledge_but_jumps_from_the_ground),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
