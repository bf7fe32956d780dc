#include "support/film.h"
#include "support/test.h"

/* Jerk, in units a tick cubed. Under `lock` a landing is 5. */
constexpr double GENTLE = 0.3;

static Film smart(const char *header, const Patch patches[])
{
    return film_open(header, patches, (CameraOptions){});
}

static void assert_comes_to_rest(Film *film)
{
    film_play(film, "idle:110");
    film_take(film, "idle:30");
    assert_true(film_moved(film, AXIS_X) == 0 && film_moved(film, AXIS_Y) == 0);
}

TEST(two_seconds_of_running_show_200_ahead_and_100_behind)
{
    Film film = smart("", PATCHES(FLAT));
    assert_int_equal(camera_style(&film.camera), CAMERA_SMART);
    film_play(&film, "right:120");
    assert_between(film_room(&film, TOWARD_RIGHT), 200, 208);
    assert_between(film_room(&film, TOWARD_LEFT), 100, 108);
    film_play(&film, "left:120");
    assert_between(film_room(&film, TOWARD_LEFT), 200, 208);
    film_take(&film, "left:300");
    assert_between(film.least[TOWARD_LEFT], 200, 208);
    film_close(&film);
}

TEST(jumps_on_flat_ground_move_nothing_up_or_down)
{
    Film film = smart("", PATCHES(FLAT, {'#', 112, 40, 1, 10}, {'.', 105, 50, 3, 50}));
    film_take(&film, "jump:40 idle:5 jump:3 idle:30");
    assert_true(film_moved(&film, AXIS_X) == 0);
    /* Over a pit, and then against a wall. */
    film_play(&film, "right:36 right+jump:40 right:30 right+jump:50 right:20");
    assert_int_equal(player_box(&film.world.player).x, 112 * 16 - PLAYER_WIDTH);
    assert_true(film_moved(&film, AXIS_Y) == 0);
    film_close(&film);
}

TEST(it_settles_on_new_ground_only_after_landing)
{
    Film film = smart("", PATCHES(FLAT, {'=', 98, 47, 5, 1}));
    const double lead = film_lead(&film, AXIS_Y);
    film_step(&film, BUTTON_JUMP);
    while (film.world.player.state != PLAYER_ON_GROUND) {
        assert_true(film_moved(&film, AXIS_Y) == 0);
        film_step(&film, BUTTON_JUMP);
    }
    film_play(&film, "idle:120");
    assert_near(film.travel[TOWARD_UP], 48, 1e-6);
    assert_true(film.travel[TOWARD_DOWN] == 0);
    assert_near(film_lead(&film, AXIS_Y), lead, 1e-6);
    assert_between(film.measure.peak_jerk, 0, GENTLE);
    film_close(&film);
}

TEST(a_shuffle_moves_nothing_wherever_it_begins)
{
    const char *const before[] = {"idle:1", "right:150 idle:120", "left:40 idle:120"};
    const char *const shuffles[] = {"right:5 idle:6 left:5 idle:6 left:5 idle:6 right:5 idle:6",
                                    "right:5 left:7 right:7 left:7 right:7 left:7 idle:9"};
    for (int i = 0; i < COUNT_OF(before) * COUNT_OF(shuffles); i++) {
        Film film = smart("", PATCHES(FLAT));
        film_play(&film, before[i / COUNT_OF(shuffles)]);
        film_take(&film, shuffles[i % COUNT_OF(shuffles)]);
        assert_true(film_moved(&film, AXIS_X) == 0 && film_moved(&film, AXIS_Y) == 0);
        film_close(&film);
    }
}

TEST(starting_turning_and_stopping_neither_jolt_nor_overshoot)
{
    for (int ticks = 10; ticks < 200; ticks += 9) {
        Film film = smart("", PATCHES(FLAT));
        for (int tick = 0; tick < ticks; tick++)
            film_step(&film, BUTTON_RIGHT);
        Film turning = film;
        film_play(&film, "idle:60");
        assert_true(film.travel[TOWARD_LEFT] == 0);
        assert_between(film.measure.peak_jerk, 0, GENTLE);
        assert_comes_to_rest(&film);

        film_play(&turning, "left:30");
        assert_between(turning.least[TOWARD_LEFT], 72, 160);
        assert_between(turning.measure.peak_jerk, 0, GENTLE);
        film_take(&turning, "left:100 idle:60");
        assert_true(turning.travel[TOWARD_RIGHT] == 0);
        assert_between(turning.measure.peak_jerk, 0, GENTLE);
        film_close(&film);
    }
}

TEST(it_eases_into_the_edge_of_the_level_and_out_again)
{
    Film film = smart("", PATCHES({'#', 0, 50, 200, 50}, {'P', 30, 49, 1, 1}));
    film_play(&film, "left:260");
    assert_near(camera_corner(&film.camera).x, 0, 1e-9);
    film_play(&film, "right:200");
    assert_between(film.measure.peak_jerk, 0, GENTLE);
    film_close(&film);
}

TEST(a_long_fall_shows_110_below_and_lands_without_overshoot)
{
    Film film = smart("", PATCHES(FLAT, {'.', 101, 50, 99, 40}));
    const double lead = film_lead(&film, AXIS_Y);
    while (film.world.player.state == PLAYER_ON_GROUND)
        film_step(&film, BUTTON_RIGHT);
    film_take(&film, "idle:30");
    for (; film_room(&film, TOWARD_DOWN) < 90 * 16 - film.camera.now.player.y - 8;
         film_step(&film, 0))
        assert_between(film_room(&film, TOWARD_DOWN), 110, 130);
    film_play(&film, "idle:150");
    assert_true(film.travel[TOWARD_UP] == 0);
    assert_near(film_lead(&film, AXIS_Y), lead, 1e-6);
    assert_between(film.measure.peak_jerk, 0, GENTLE);
    film_close(&film);
}

TEST(a_drop_of_any_depth_has_no_overshoot)
{
    for (int depth = 1; depth <= 16; depth++) {
        for (int jump = 0; jump < 2; jump++) {
            Film film = smart("", PATCHES(FLAT, {'.', 101, 50, 99, depth}));
            film_play(&film, jump ? "right+jump:40 right:160" : "right:200");
            assert_near(film.travel[TOWARD_DOWN], depth * 16, 1e-3);
            assert_true(film.travel[TOWARD_UP] == 0);
            assert_between(film.least[TOWARD_DOWN], 36, 58);
            assert_between(film.measure.peak_jerk, 0, GENTLE);
            film_close(&film);
        }
    }
}

TEST(a_run_down_stairs_does_not_outpace_the_view)
{
    Film film = smart("", PATCHES(FLAT, {'.', 103, 50, 97, 3}, {'.', 106, 53, 94, 5},
                                  {'.', 110, 58, 90, 2}, {'.', 112, 60, 88, 4}));
    film_play(&film, "right:200");
    assert_between(film.least[TOWARD_DOWN], 30, 58);
    assert_between(film.measure.peak_jerk, 0, GENTLE);
    film_close(&film);
}

TEST(one_kick_off_a_wall_is_not_a_climb)
{
    Film film = smart("", PATCHES(FLAT, {'#', 101, 30, 1, 20}));
    film_play(&film, "right+jump:4 right:1 left+jump:20 left:60");
    assert_true(film_moved(&film, AXIS_Y) < 1);
    film_close(&film);
}

TEST(a_ladder_looks_the_way_it_is_climbed_and_stops_at_its_end)
{
    Film film = smart("", PATCHES(FLAT, {'H', 101, 30, 1, 20}, {'#', 102, 30, 5, 20}));
    film_play(&film, "right:9 idle:60");
    film_take(&film, "up:120");
    assert_between(film_room(&film, TOWARD_UP), 105, 120);
    film_play(&film, "idle:40 up:110 idle:120");
    assert_near(film.travel[TOWARD_UP], 20 * 16, 1);
    assert_between(film.travel[TOWARD_DOWN], 0, 1);
    assert_between(film.measure.peak_jerk, 0, GENTLE);
    film_take(&film, "down:120");
    assert_between(film_room(&film, TOWARD_DOWN), 88, 100);
    film_close(&film);
}

TEST(a_lift_looks_ahead_but_not_past_its_route)
{
    Film film = smart("platform: 99,40 size=3x1 to=99,25 wait=120",
                      PATCHES({'#', 0, 50, 200, 50}, {'P', 100, 39, 1, 1}));
    film_play(&film, "idle:600");
    film_take(&film, "idle:720");
    assert_near(film.travel[TOWARD_UP], 15 * 16, 1);
    assert_near(film.travel[TOWARD_DOWN], 15 * 16, 1);
    assert_between(film.measure.peak_jerk, 0, GENTLE);
    film_close(&film);
}

TEST(a_slope_keeps_the_view_level_with_the_player)
{
    Patch patches[32] = {FLAT, {'#', 115, 38, 85, 12}};
    for (int i = 0; i < 12; i++) {
        patches[3 + 2 * i] = (Patch){'#', 103 + i, 49 - i, 12, 1};
        patches[4 + 2 * i] = (Patch){'/', 103 + i, 49 - i, 1, 1};
    }
    Film film = smart("", patches);
    film_take(&film, "right:220");
    assert_between(film.least[TOWARD_UP], 92, 106);
    assert_true(film.travel[TOWARD_DOWN] == 0);
    assert_between(film.measure.peak_jerk, 0, GENTLE);
    film_take(&film, "left:150");
    assert_between(film.least[TOWARD_DOWN], 54, 72);
    assert_between(film.travel[TOWARD_UP], 0, 1e-3);
    assert_comes_to_rest(&film);
    film_take(&film, "right:5 idle:6 left:5 idle:6 left:5 idle:6 right:5 idle:6");
    assert_true(film_moved(&film, AXIS_Y) == 0);
    film_close(&film);
}

TEST(a_spring_shows_its_apex_before_the_player_gets_there)
{
    Film film = smart("", PATCHES(FLAT, {'S', 102, 49, 1, 1}));
    film_play(&film, "right:16 idle:300");
    assert_between(film.travel[TOWARD_UP], 100, 600);
    assert_between(film.least[TOWARD_UP], 32, 92);
    assert_between(film.least[TOWARD_DOWN], 32, 72);
    film_close(&film);
}

TEST(a_shaft_of_wall_jumps_is_one_climb_without_sway)
{
    Film film = smart("", PATCHES(FLAT, {'#', 98, 5, 1, 45}, {'#', 102, 5, 1, 45}));
    film_play(&film, "right+jump:20 right:1");
    for (int kick = 0; kick < 14; kick++) {
        if (kick == 4)
            film_take(&film, "");
        film_play(&film, kick % 2 ? "right+jump:18 right:1" : "left+jump:18 left:1");
    }
    assert_between(film.travel[TOWARD_UP], 300, 500);
    assert_true(film.travel[TOWARD_DOWN] == 0);
    assert_between(film.least[TOWARD_UP], 70, 120);
    assert_between(film_moved(&film, AXIS_X), 0, 20);
    film_close(&film);
}

TEST(an_updraught_looks_up_and_hovering_at_its_top_moves_nothing)
{
    Film film = smart("", PATCHES(FLAT, {'^', 101, 25, 3, 25}));
    film_play(&film, "right:14 idle:70");
    assert_between(film_room(&film, TOWARD_UP), 100, 120);
    film_play(&film, "idle:240");
    assert_true(film.travel[TOWARD_DOWN] == 0);
    film_take(&film, "idle:200");
    assert_between(film_moved(&film, AXIS_Y), 0, 1);
    film_close(&film);
}

TEST(crossing_a_pit_on_a_short_updraught_moves_little)
{
    Film film = smart("", PATCHES(FLAT, {'.', 103, 50, 6, 50}, {'^', 103, 49, 6, 8}));
    film_play(&film, "right:120");
    assert_true(film.world.deaths == 0 && film.camera.now.player.x > 110 * 16);
    assert_between(film_moved(&film, AXIS_Y), 0, 16);
    film_close(&film);
}

TEST(digging_down_is_one_even_descent)
{
    Film film = smart("", PATCHES(FLAT, {'%', 90, 50, 20, 40}));
    film_play(&film, "down+dig:100");
    double slowest = INFINITY, fastest = 0;
    film_take(&film, "");
    for (int tick = 0; tick < 150; tick++) {
        film_step(&film, BUTTON_DOWN | BUTTON_DIG);
        slowest = fmin(slowest, film.measure.speed[AXIS_Y]);
        fastest = fmax(fastest, film.measure.speed[AXIS_Y]);
    }
    assert_between(fastest / slowest, 1, 1.25);
    assert_between(film.least[TOWARD_DOWN], 90, 120);
    film_play(&film, "down+dig:400 idle:120");
    assert_between(film.travel[TOWARD_UP], 0, 1);
    assert_near(film_room(&film, TOWARD_DOWN), 58, 1);
    film_close(&film);
}

TEST(a_spitter_is_in_view_whenever_it_can_hit)
{
    Film film = smart("spitter: 112,49 facing=right", PATCHES(FLAT));
    film.world.rules.invincible = true;
    film_play(&film, "right:80 right+jump:30");
    for (int ticks = 0; ticks < 70; ticks++) {
        Film back = film;
        for (int tick = 0; tick < 40; tick++) {
            film_step(&back, BUTTON_LEFT);
            if (player_box(&back.world.player).x < 113 * 16 + SHOT_RANGE)
                assert_true(film_shows(&back, (Cell){112, 49}));
        }
        film_step(&film, BUTTON_RIGHT);
    }
    film_close(&film);
}

TEST(a_chase_costs_little_of_the_view_ahead)
{
    Film film = smart("chase: 99,40 size=90x10 facing=right speed=2", PATCHES(FLAT));
    film_play(&film, "right:200");
    assert_between(film_room(&film, TOWARD_RIGHT), 185, 202);
    assert_true(camera_corner(&film.camera).x < fixed_to_double(film.world.front.edge));
    film_close(&film);
}

TEST(a_chain_of_springs_keeps_the_next_one_in_view)
{
    Film film = smart("", PATCHES(FLAT, {'S', 102, 49, 60, 1}));
    for (int tick = 0; tick < 400; tick++) {
        film_step(&film, BUTTON_RIGHT);
        const Cell below = {player_box(&film.world.player).x / 16, SET_FLOOR};
        assert_true(film_shows(&film, below));
    }
    assert_between(film.least[TOWARD_UP], 30, 106);
    assert_between(film.measure.peak_jerk, 0, GENTLE);
    film_close(&film);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_seconds_of_running_show_200_ahead_and_100_behind),
        cmocka_unit_test(jumps_on_flat_ground_move_nothing_up_or_down),
        cmocka_unit_test(it_settles_on_new_ground_only_after_landing),
        cmocka_unit_test(a_shuffle_moves_nothing_wherever_it_begins),
        cmocka_unit_test(starting_turning_and_stopping_neither_jolt_nor_overshoot),
        cmocka_unit_test(it_eases_into_the_edge_of_the_level_and_out_again),
        cmocka_unit_test(a_long_fall_shows_110_below_and_lands_without_overshoot),
        cmocka_unit_test(a_drop_of_any_depth_has_no_overshoot),
        cmocka_unit_test(a_run_down_stairs_does_not_outpace_the_view),
        cmocka_unit_test(one_kick_off_a_wall_is_not_a_climb),
        cmocka_unit_test(a_ladder_looks_the_way_it_is_climbed_and_stops_at_its_end),
        cmocka_unit_test(a_lift_looks_ahead_but_not_past_its_route),
        cmocka_unit_test(a_slope_keeps_the_view_level_with_the_player),
        cmocka_unit_test(a_spring_shows_its_apex_before_the_player_gets_there),
        cmocka_unit_test(a_shaft_of_wall_jumps_is_one_climb_without_sway),
        cmocka_unit_test(an_updraught_looks_up_and_hovering_at_its_top_moves_nothing),
        cmocka_unit_test(crossing_a_pit_on_a_short_updraught_moves_little),
        cmocka_unit_test(digging_down_is_one_even_descent),
        cmocka_unit_test(a_spitter_is_in_view_whenever_it_can_hit),
        cmocka_unit_test(a_chase_costs_little_of_the_view_ahead),
        cmocka_unit_test(a_chain_of_springs_keeps_the_next_one_in_view),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
