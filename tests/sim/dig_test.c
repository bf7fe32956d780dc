#include <stdlib.h>

#include "support/play.h"
#include "support/test.h"

static const char POCKET[] = "%%%\n%P%\n%%%\n###";

TEST(a_swing_cuts_the_one_cell_that_is_held_toward_or_faced)
{
    static const struct {
        Input input;
        Cell cell;
    } SWINGS[] = {{0, {2, 1}},         {BUTTON_RIGHT, {2, 1}}, {BUTTON_LEFT, {0, 1}},
                  {BUTTON_UP, {1, 0}}, {BUTTON_DOWN, {1, 2}},  {BUTTON_DOWN | BUTTON_LEFT, {1, 2}}};
    for (int i = 0; i < COUNT_OF(SWINGS); i++) {
        Play play = play_open(POCKET);
        play_hold(&play, SWINGS[i].input | BUTTON_DIG, 1);
        assert_int_equal(play.world.holes.count, 1);
        assert_int_equal(world_tile(&play.world, &play.level, SWINGS[i].cell), TILE_AIR);
        assert_int_equal(level_tile(&play.level, SWINGS[i].cell), TILE_EARTH);
        play_close(&play);
    }
}

TEST(holding_dig_tunnels_through_earth_and_stops_at_ground)
{
    Play play = play_open("%%%%%%%%\nP%%%%%#.\n%%%%%%%%");
    play_hold(&play, BUTTON_RIGHT | BUTTON_DIG, 70);
    assert_int_equal(play_box(&play).x, 84);
    assert_int_equal(play.seen[EVENT_DIG], 5);
    play_close(&play);
}

TEST(one_tap_down_slips_into_a_one_cell_hole_from_any_offset)
{
    static const char *const FLOORS[] = {"P....\n##%##\n#####", "P....\n%%%%%\n#####"};
    for (int i = 0; i < COUNT_OF(FLOORS); i++) {
        Play start = play_open(FLOORS[i]);
        for (Fixed x = FIXED(21); x < FIXED(48); x += 47) {
            Play play = start;
            play.world.player.position.x = x;
            play_hold(&play, BUTTON_DOWN | BUTTON_DIG, 1);
            play_hold(&play, 0, 20);
            assert_int_equal(play.world.holes.count, 1);
            assert_int_equal(play_feet(&play), 32);
        }
        play_close(&start);
    }
}

TEST(jumps_and_swings_dig_a_way_up)
{
    Play play = play_open(".G.\n#%#\n#%#\n#%#\n#%#\n.P.\n###");
    play.world.player.position.x += FIXED(7);
    for (int jump = 0; jump < 30; jump++) {
        play_hold(&play, BUTTON_UP | BUTTON_DIG, 1);
        play_hold(&play, BUTTON_UP | BUTTON_DIG | BUTTON_JUMP, 14);
    }
    assert_true(world_won(&play.world));
    play_close(&play);
}

static Play dig_shaft(const char *head, int depth)
{
    char *text = text_repeated(head, "%%%%%\n", depth, "GGGGG\n#####");
    Play play = play_open(text);
    free(text);
    play_hold(&play, BUTTON_DOWN | BUTTON_DIG, 11 * depth);
    assert_true(world_won(&play.world));
    return play;
}

TEST(a_shaft_300_deep_is_dug_at_either_cell_size)
{
    Play play = dig_shaft("..P\n", 300);
    assert_int_equal(play.world.holes.count, 300);
    play_close(&play);
    play = dig_shaft("cell: 8\n..P\n", 300);
    play_close(&play);
}

TEST(past_the_hole_limit_digging_goes_on_and_the_farthest_holes_fill)
{
    Play play = dig_shaft("..P\n", HOLE_LIMIT + 10);
    assert_int_equal(play.world.holes.count, HOLE_LIMIT);
    assert_int_equal(world_tile(&play.world, &play.level, (Cell){2, 10}), TILE_EARTH);
    assert_int_equal(world_tile(&play.world, &play.level, (Cell){2, 11}), TILE_AIR);
    play_close(&play);
}

TEST(digging_away_its_floor_beats_even_an_urchin)
{
    Play play = play_open(".U.\n#%#\n#P#\n###");
    play_hold(&play, BUTTON_UP | BUTTON_DIG, 1);
    assert_true(world_is_gone(&play.world, 0));
    play_close(&play);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swing_cuts_the_one_cell_that_is_held_toward_or_faced),
        cmocka_unit_test(holding_dig_tunnels_through_earth_and_stops_at_ground),
        cmocka_unit_test(one_tap_down_slips_into_a_one_cell_hole_from_any_offset),
        cmocka_unit_test(jumps_and_swings_dig_a_way_up),
        cmocka_unit_test(a_shaft_300_deep_is_dug_at_either_cell_size),
        cmocka_unit_test(past_the_hole_limit_digging_goes_on_and_the_farthest_holes_fill),
        cmocka_unit_test(digging_away_its_floor_beats_even_an_urchin),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
