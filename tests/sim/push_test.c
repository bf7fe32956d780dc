/* Springs and wind. */
#include "support/play.h"
#include "support/test.h"

static void check_bounces(Play *play, Input input, int top)
{
    for (int bounce = 0; bounce < 3; bounce++) {
        play_until(play, input, EVENT_SPRING);
        play_rise(play, input);
        assert_int_equal(play_feet(play), top);
    }
}

TEST(a_floor_spring_rises_102_units_above_the_floor_however_it_is_met)
{
    Play play = play_open("PS.\n###");
    for (Fixed y = FIXED(-60); y <= 0; y += 333) {
        play_put(&play, FIXED(18), y);
        check_bounces(&play, y % 2 ? BUTTON_JUMP : 0, 16 - 102);
    }
    play_put(&play, 0, 0);
    play_until(&play, BUTTON_RIGHT, EVENT_SPRING);
    play_hold(&play, BUTTON_JUMP, 1);
    play_rise(&play, 0);
    assert_int_equal(play_feet(&play), 16 - 102);
    play_close(&play);
}

TEST(a_wall_spring_throws_the_same_arc_whatever_is_held)
{
    static const Input HELD[] = {0, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_JUMP};
    Play play = play_open("#S............S#\n\n\n.P\n################");
    for (int side = -1; side <= 1; side += 2) {
        for (int i = 0; i < COUNT_OF(HELD); i++) {
            const int x = side > 0 ? 20 : 224;
            play_put(&play, fixed_from_int(x), 0);
            assert_int_equal(play_until(&play, 0, EVENT_SPRING), 1);
            Play rising = play;
            assert_int_equal(play_rise(&rising, HELD[i]), 36);
            play_hold(&play, HELD[i], 15);
            assert_between((play_box(&play).x - x) * side, 63, 64);
        }
    }
    play_close(&play);
}

TEST(a_ceiling_spring_throws_down_once)
{
    Play play = play_open("###\n.S.\n\n.P.\n###");
    play_until(&play, BUTTON_JUMP, EVENT_SPRING);
    assert_int_equal(play.world.player.velocity.y, FIXED(5));
    assert_between(play_until(&play, BUTTON_JUMP, EVENT_LAND), 1, 7);
    assert_int_equal(play.seen[EVENT_SPRING], 1);
    play_close(&play);
}

TEST(a_floating_spring_never_jerks_a_player_who_comes_from_below)
{
    Play play = play_open(".S.\n\n.P.\n###");
    play_until(&play, BUTTON_JUMP, EVENT_SPRING);
    assert_int_equal(play.world.tick, 9);
    play_close(&play);
}

static Fixed speed_after(Play play, Input input)
{
    play_hold(&play, input, 14);
    const Fixed x = play.world.player.position.x;
    play_hold(&play, input, 1);
    return play.world.player.position.x - x;
}

TEST(wind_across_adds_to_the_run_and_can_be_walked_against)
{
    Play play = play_open("P\n>>>>>>>>>>>>\n############\n<<<<<<<<<<<<\n############");
    for (int side = -1; side <= 1; side += 2) {
        play_put(&play, FIXED(90), side > 0 ? FIXED(16) : FIXED(48));
        assert_int_equal(speed_after(play, 0), side * FIXED(1.25));
        assert_int_equal(speed_after(play, BUTTON_RIGHT), side * FIXED(1.25) + FIXED(2));
        assert_int_equal(speed_after(play, BUTTON_LEFT), side * FIXED(1.25) - FIXED(2));
    }
    play_close(&play);
}

TEST(an_updraught_lifts_from_the_floor_to_above_its_top_and_bobs_there)
{
    Play play = play_open("^.\n^\n^\n^\n^\n^P\n##");
    play_hold(&play, BUTTON_LEFT, 20);
    assert_int_equal(play.world.player.velocity.y, FIXED(-3));
    play_rise(&play, 0);
    assert_int_equal(play_feet(&play), -8);
    play_hold(&play, 0, 600);
    play_rise(&play, 0);
    for (int bob = 0; bob < 10; bob++) {
        while (play.world.player.velocity.y >= 0)
            play_hold(&play, 0, 1);
        assert_between(play_rise(&play, 0), 4, 24);
        assert_between(play_feet(&play), -10, -2);
    }
    play_close(&play);
}

TEST(a_downdraught_shortens_a_jump)
{
    Play play = play_open("vP\nv\nv\nv\nv\n##");
    play_put(&play, 0, FIXED(64));
    play_hold(&play, 0, 1);
    assert_int_equal(play_rise(&play, BUTTON_JUMP), 26);
    play_close(&play);
}

TEST(things_in_a_stream_leave_no_calm_spot)
{
    Play play = play_open("P>>o>ooo>>.o.\n#############");
    for (int x = 1; x <= 12; x++)
        assert_int_equal(level_tile(&play.level, (Cell){x, 0}),
                         x < 10 ? TILE_WIND_RIGHT : TILE_AIR);
    play_close(&play);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_floor_spring_rises_102_units_above_the_floor_however_it_is_met),
        cmocka_unit_test(a_wall_spring_throws_the_same_arc_whatever_is_held),
        cmocka_unit_test(a_ceiling_spring_throws_down_once),
        cmocka_unit_test(a_floating_spring_never_jerks_a_player_who_comes_from_below),
        cmocka_unit_test(wind_across_adds_to_the_run_and_can_be_walked_against),
        cmocka_unit_test(an_updraught_lifts_from_the_floor_to_above_its_top_and_bobs_there),
        cmocka_unit_test(a_downdraught_shortens_a_jump),
        cmocka_unit_test(things_in_a_stream_leave_no_calm_spot),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
