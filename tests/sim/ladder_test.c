#include "support/play.h"
#include "support/test.h"

/* Each has its top floor at y 16, and its ladder round x 40. */
static const char *const LADDERS[] = {
    "......\n..H...\n..H...\n..H...\nP.H...\n######",
    "......\n##H###\n..H...\n##H###\nP.H...\n######",
    "......\n==H===\n..H...\n==H===\nP.H...\n======",
    "......\n======\n..H...\n======\nP.H...\n======",
    "cell: 8\n..........\n.\n====HH====\n....HH\n####HH####\n....HH\n....HH\n....HH\n....HH\n"
    ".P..HH\n##########",
    "cell: 8\n..........\n.\n=====H====\n.....H\n=====H====\n.....H\n.....H\n.....H\n.....H\n"
    ".P...H\n==========",
};

/* Climbs without ever going the wrong way, until it stands. */
static void check_climb(Play *play, Input input, int feet)
{
    for (int tick = 0; tick < 60; tick++) {
        const Fixed before = play->world.player.position.y;
        play_hold(play, input, 1);
        assert_true((play->world.player.position.y - before) * input_y(input) >= 0);
        assert_int_not_equal(play_state(play), PLAYER_IN_AIR);
    }
    assert_int_equal(play_state(play), PLAYER_ON_GROUND);
    assert_int_equal(player_feet(&play->world.player), fixed_from_int(feet));
}

TEST(ladders_are_climbed_from_either_end_and_any_offset_through_ledges_and_floors)
{
    for (int i = 0; i < COUNT_OF(LADDERS); i++) {
        Play play = play_open(LADDERS[i]);
        for (Fixed x = FIXED(31); x < FIXED(45); x += 201) {
            play.world.player.position.x = x;
            check_climb(&play, BUTTON_UP, 16);
            play.world.player.position.x = x;
            check_climb(&play, BUTTON_DOWN, 80);
        }
        play_close(&play);
    }
}

TEST(a_floor_that_a_ladder_passes_through_can_be_walked_across)
{
    for (int i = 1; i <= 3; i++) {
        Play play = play_open(LADDERS[i]);
        play_put(&play, 0, FIXED(32));
        play_hold(&play, BUTTON_RIGHT, 50);
        assert_int_equal(play_feet(&play), 48);
        assert_int_equal(play.seen[EVENT_LAND], 1);
        play_close(&play);
    }
}

TEST(a_climber_hangs_still_and_leaves_by_a_jump_a_drop_or_a_step)
{
    Play hanging = play_open(LADDERS[0]);
    hanging.world.player.position.x = FIXED(34);
    play_hold(&hanging, BUTTON_UP, 20);
    play_hold(&hanging, 0, 60);
    assert_int_equal(play_state(&hanging), PLAYER_ON_LADDER);
    assert_int_equal(play_feet(&hanging), 50);

    Play play = hanging;
    assert_int_equal(play_rise(&play, BUTTON_JUMP), 54);
    play = hanging;
    assert_between(play_until(&play, BUTTON_DOWN | BUTTON_JUMP, EVENT_LAND), 1, 12);
    assert_int_equal(play_feet(&play), 80);
    play = hanging;
    play_until(&play, BUTTON_RIGHT, EVENT_LAND);
    assert_int_equal(play_feet(&play), 80);
    play_close(&hanging);
}

TEST(the_hands_catch_a_hanging_ladder_and_down_lets_go_at_its_end)
{
    Play play = play_open(".\nH\nH\n\n\n\nP\n#");
    play_hold(&play, BUTTON_UP | BUTTON_JUMP, 80);
    assert_int_equal(play_feet(&play), 16);
    play_hold(&play, BUTTON_DOWN, 80);
    assert_int_equal(play_feet(&play), 112);
    play_close(&play);
}

TEST(a_ladder_is_ignored_without_up_or_down)
{
    Play play = play_open(LADDERS[0]);
    play_hold(&play, BUTTON_RIGHT | BUTTON_DOWN, 60);
    assert_int_equal(play_box(&play).x, 84);
    play_close(&play);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            ladders_are_climbed_from_either_end_and_any_offset_through_ledges_and_floors),
        cmocka_unit_test(a_floor_that_a_ladder_passes_through_can_be_walked_across),
        cmocka_unit_test(a_climber_hangs_still_and_leaves_by_a_jump_a_drop_or_a_step),
        cmocka_unit_test(the_hands_catch_a_hanging_ladder_and_down_lets_go_at_its_end),
        cmocka_unit_test(a_ladder_is_ignored_without_up_or_down),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
