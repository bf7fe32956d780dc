/* Walls, floors and slopes. */
#include <stdio.h>
#include <stdlib.h>

#include "support/play.h"
#include "support/test.h"

static Input toward(int side)
{
    return side > 0 ? BUTTON_RIGHT : BUTTON_LEFT;
}

TEST(no_speed_or_offset_passes_through_a_thin_wall)
{
    Play play = play_open("cell: 8\n"
                          "#########\n#.......#\n#.......#\n#.......#\n#...P...#\n#########");
    for (Fixed speed = FIXED(1); speed <= FIXED(20); speed += FIXED(0.75)) {
        for (Fixed offset = 0; offset < FIXED(5); offset += 37) {
            for (Direction way = 0; way < DIRECTION_COUNT; way++) {
                const Point step = direction_step(way);
                play_put(&play, FIXED(28) + offset, FIXED(14) + offset);
                for (int tick = 0; tick < 4; tick++) {
                    play.world.player.velocity = (FixedPoint){step.x * speed, step.y * speed};
                    play_hold(&play, 0, 1);
                }
                assert_between(play_box(&play).x, 8, 52);
                assert_between(play_box(&play).y, 8, 24);
            }
        }
    }
    play_close(&play);
}

TEST(every_fall_stops_exactly_on_each_kind_of_floor)
{
    Play play = play_open("P........\n#%=HBDLMM");
    for (int x = 2; x < 128; x += 16) {
        for (Fixed height = FIXED(40); height < FIXED(45); height += 29) {
            world_start(&play.world, &play.level, STANDARD_RULES);
            play_put(&play, fixed_from_int(x), -height);
            play_until(&play, 0, EVENT_LAND);
            assert_int_equal(play.world.player.position.y, 0);
        }
    }
    play_close(&play);
}

static void check_still(Play *play, Input input)
{
    play_hold(play, input, 50);
    const FixedPoint rest = play->world.player.position;
    for (int tick = 0; tick < 30; tick++) {
        play_hold(play, input, 1);
        assert_int_equal(play->world.player.position.x, rest.x);
        assert_int_equal(play->world.player.position.y, rest.y);
    }
    assert_true(rest.x % FIXED_ONE == 0 && rest.y % FIXED_ONE == 0);
}

TEST(the_player_never_trembles_against_a_wall_floor_or_ceiling)
{
    static const char *const ROOMS[] = {"P....\n.....\n#####", "P....\n#...#\n#####",
                                        "P....\n#<<<#\n#####", "P....\n#>>>#\n#####",
                                        "P####\n#^^^#\n#####", "P....\n#vvv#\n#####"};
    for (int i = 0; i < COUNT_OF(ROOMS); i++) {
        Play play = play_open(ROOMS[i]);
        for (int side = -1; side <= 1; side += 2) {
            for (Fixed offset = 0; offset < FIXED(2); offset += 61) {
                play_put(&play, FIXED(33) + offset, FIXED(16));
                check_still(&play, toward(side));
            }
        }
        play_close(&play);
    }
}

TEST(a_rider_never_trembles_against_a_wall_that_the_platform_leaves)
{
    Play play = play_open("platform: 0,1 size=12x1 to=-8,1 speed=0.7 wait=0\n"
                          "P#..........\n............");
    check_still(&play, BUTTON_RIGHT);
    assert_int_equal(play_state(&play), PLAYER_ON_GROUND);
    play_close(&play);
}

static Play open_chimney(int width)
{
    char row[32];
    snprintf(row, sizeof row, "#%*s#\n", width, "");
    char *text = text_repeated("", row, 40, "#P\n################");
    const Play play = play_open(text);
    free(text);
    return play;
}

TEST(holding_toward_a_wall_slows_the_fall)
{
    Play play = open_chimney(4);
    play_put(&play, FIXED(16), 0);
    play_hold(&play, BUTTON_LEFT, 30);
    assert_int_equal(play_state(&play), PLAYER_ON_WALL);
    assert_int_equal(play.world.player.velocity.y, FIXED(1.25));
    play_hold(&play, BUTTON_RIGHT, 5);
    assert_true(play_would(&play, BUTTON_JUMP, EVENT_WALL_JUMP));
    play_hold(&play, BUTTON_RIGHT, 1);
    assert_false(play_would(&play, BUTTON_JUMP, EVENT_WALL_JUMP));
    play_close(&play);
}

TEST(chimneys_up_to_four_cells_wide_can_be_climbed)
{
    for (int width = 1; width <= 4; width++) {
        Play play = open_chimney(width);
        play_put(&play, FIXED(16), FIXED(500));
        for (int kick = 0; kick < 10; kick++) {
            const Input input = toward(kick % 2 ? -1 : 1);
            play_until(&play, input | BUTTON_JUMP, EVENT_WALL_JUMP);
            play_hold(&play, input | BUTTON_JUMP, int_max(width * 8 - 7, 8));
            play_hold(&play, input, 1);
        }
        assert_between(500 - play_box(&play).y, 10 * 20, 10 * 40);
        play_close(&play);
    }
}

TEST(a_single_wall_cannot_be_climbed_with_any_timing)
{
    Play start = open_chimney(12);
    for (int held = 1; held <= 40; held++) {
        for (int neutral = 0; neutral <= 16; neutral += 4) {
            Play play = start;
            play_put(&play, FIXED(18), FIXED(100));
            int tick = 0;
            do {
                const int jump = tick < held ? BUTTON_JUMP : 0;
                play_hold(&play, (Input)(jump | (tick++ < neutral ? 0 : BUTTON_LEFT)), 1);
            } while (play_box(&play).x > 18);
            assert_int_equal(play.seen[EVENT_WALL_JUMP], 1);
            assert_true(play_box(&play).y > 104);
        }
    }
    play_close(&start);
}

TEST(the_side_edges_are_walls_that_give_no_slide_or_jump_and_the_top_is_open)
{
    Play play = play_open(".P.\n###");
    for (int side = -1; side <= 1; side += 2) {
        play_put(&play, FIXED(18), FIXED(-400));
        for (int tick = 0; tick < 30; tick++) {
            play_hold(&play, toward(side), 1);
            assert_int_equal(play_state(&play), PLAYER_IN_AIR);
            assert_false(play_would(&play, BUTTON_JUMP, EVENT_WALL_JUMP));
        }
        assert_int_equal(play_box(&play).x, side > 0 ? 36 : 0);
    }
    play_close(&play);
}

#define HILLS                           \
    "......../\\..................\n"   \
    "......./##\\/##\\............\n"   \
    "..P.../#########\\/\\/#\\......\n" \
    "############################\n"

static void check_run(Play *play, int side, int until_x)
{
    play_hold(play, toward(side), 6);
    while ((until_x - play_box(play).x) * side > 1) {
        const Fixed x = play->world.player.position.x;
        play_hold(play, toward(side), 1);
        assert_int_equal(play_state(play), PLAYER_ON_GROUND);
        assert_int_equal(play->world.player.position.x - x, side * FIXED(2));
    }
}

TEST(slopes_are_run_at_full_speed_both_ways_without_leaving_the_ground)
{
    static const char *const LEVELS[] = {
        HILLS, "cell: 8\n" HILLS, "...=======..\n...../\\.....\n.P../##\\....\n############",
        "cell: 8\n....======....\n....../\\......\n.P.../##\\.....\n##############",
        ".P.../==\\....\n#############"};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Play play = play_open(LEVELS[i]);
        const int feet = play_feet(&play);
        check_run(&play, 1, level_bounds(&play.level).w - PLAYER_WIDTH);
        assert_int_equal(play_feet(&play), feet);
        check_run(&play, -1, 0);
        assert_int_equal(play_feet(&play), feet);
        play_close(&play);
    }
}

TEST(a_slope_is_stood_on_and_jumped_from_like_flat_ground)
{
    Play play = play_open(HILLS);
    play_hold(&play, BUTTON_RIGHT, 40);
    play_hold(&play, 0, 4);
    const Box box = play_box(&play);
    play_hold(&play, 0, 60);
    assert_true(play_box(&play).x == box.x && play_box(&play).y == box.y);
    assert_int_equal(play_rise(&play, BUTTON_JUMP), 54);
    play_hold(&play, BUTTON_RIGHT, 1);
    assert_false(play_would(&play, BUTTON_JUMP, EVENT_WALL_JUMP));
    play_close(&play);
}

TEST(a_run_crosses_a_one_cell_hole_unless_down_is_held)
{
    Play play = play_open("P......\n###.###\n#######");
    Play ducking = play;
    play_hold(&play, BUTTON_RIGHT, 60);
    assert_int_equal(play_feet(&play), 16);
    play_hold(&ducking, BUTTON_RIGHT | BUTTON_DOWN, 60);
    assert_int_equal(play_feet(&ducking), 32);
    play_close(&play);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_speed_or_offset_passes_through_a_thin_wall),
        cmocka_unit_test(every_fall_stops_exactly_on_each_kind_of_floor),
        cmocka_unit_test(the_player_never_trembles_against_a_wall_floor_or_ceiling),
        cmocka_unit_test(a_rider_never_trembles_against_a_wall_that_the_platform_leaves),
        cmocka_unit_test(holding_toward_a_wall_slows_the_fall),
        cmocka_unit_test(chimneys_up_to_four_cells_wide_can_be_climbed),
        cmocka_unit_test(a_single_wall_cannot_be_climbed_with_any_timing),
        cmocka_unit_test(the_side_edges_are_walls_that_give_no_slide_or_jump_and_the_top_is_open),
        cmocka_unit_test(slopes_are_run_at_full_speed_both_ways_without_leaving_the_ground),
        cmocka_unit_test(a_slope_is_stood_on_and_jumped_from_like_flat_ground),
        cmocka_unit_test(a_run_crosses_a_one_cell_hole_unless_down_is_held),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
