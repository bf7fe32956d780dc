#include "support/film.h"
#include "support/test.h"

static Film marked(const char *header)
{
    return film_open(header, PATCHES(FLAT), (CameraOptions){});
}

TEST(a_framed_zone_holds_still_and_fits_its_area)
{
    Film film = marked("zone: 80,35 size=40x20 frame=yes");
    film_take(&film, "right:60 right+jump:30 left:100");
    assert_true(film_moved(&film, AXIS_X) == 0 && film_moved(&film, AXIS_Y) == 0);
    assert_true(film_centre(&film, AXIS_X) == 100 * 16 && film_centre(&film, AXIS_Y) == 45 * 16);
    assert_true(film_zoom(&film) == 0.5);
    film_close(&film);

    film = marked("zone: 90,41 size=20x12 frame=yes");
    assert_true(film_zoom(&film) == 1);
    film_close(&film);
}

TEST(a_closed_room_holds_still_however_the_player_leaps_at_its_walls)
{
    Film film =
        film_open("zone: 90,39 size=20x12 frame=yes",
                  PATCHES({'#', 90, 39, 20, 12}, {'.', 91, 40, 18, 10}, {'=', 91, 47, 18, 1},
                          {'=', 91, 44, 18, 1}, {'=', 91, 42, 18, 1}, {'P', 100, 49, 1, 1}),
                  (CameraOptions){});
    film_take(&film,
              "right:90 jump:40 left:1 left+jump:40 left:1 left+jump:40 left:1 left+jump:99");
    assert_int_equal(player_box(&film.world.player).y, 41 * 16);
    assert_true(film_moved(&film, AXIS_X) == 0 && film_moved(&film, AXIS_Y) == 0);
    assert_true(film_centre(&film, AXIS_Y) == 45 * 16);
    film_close(&film);
}

TEST(the_view_gives_way_gently_at_a_rooms_open_side)
{
    Film film = marked("zone: 90,41 size=20x11 frame=yes\nzone: 110,41 size=20x11 frame=yes");
    film_take(&film, "right:150 idle:60");
    assert_near(film_centre(&film, AXIS_X), 120 * 16, 1e-6);
    assert_between(film.least[TOWARD_RIGHT], 40, 160);
    assert_between(film.measure.peak_jerk, 0, 0.2);
    film_close(&film);
}

TEST(bounds_hold_the_view_on_the_axes_that_they_name)
{
    Film film = film_open("zone: 80,20 size=31x31 bounds=x", PATCHES(FLAT, {'#', 109, 30, 2, 20}),
                          (CameraOptions){});
    film_play(&film, "right:200");
    assert_near(camera_corner(&film.camera).x + VIEW_WIDTH, 111 * 16, 1e-6);
    assert_near(film_room(&film, TOWARD_DOWN), 58, 1e-6);
    film_close(&film);
}

static double zoom_under(const char *header)
{
    Film film = marked(header);
    film_close(&film);
    return film_zoom(&film);
}

TEST(priority_decides_between_zones_and_then_size)
{
    assert_true(zoom_under("zone: 95,45 size=9x9 zoom=2\nzone: 0,0 size=200x99 zoom=3") == 2);
    assert_true(zoom_under("zone: 0,0 size=200x99 zoom=3\nzone: 95,45 size=9x9 zoom=2") == 2);
    assert_true(zoom_under("zone: 0,0 size=200x99 zoom=3 priority=1\n"
                           "zone: 95,45 size=9x9 zoom=2") == 3);
    assert_true(zoom_under("camera-zoom: 4\nzone: 0,0 size=9x9 zoom=2") == 4);
}

TEST(a_zone_takes_a_named_camera_and_can_change_it)
{
    assert_true(zoom_under("zone: 95,45 size=9x9 rig=Far_Off\nrig: 1,1 name=far-off zoom=3") == 3);
    assert_true(zoom_under("rig: 1,1 name=a zoom=3\nzone: 95,45 size=9x9 rig=a zoom=2") == 2);
}

TEST(a_blend_takes_its_ticks_and_never_jolts_even_when_interrupted)
{
    Film film = marked("zone: 110,40 size=40x10 zoom=0.5 offset=0,-30 blend=60");
    while (film.camera.shot.zone == NO_MARK)
        film_step(&film, BUTTON_RIGHT);
    Film turning = film;
    film_play(&film, "right:58");
    assert_true(film_zoom(&film) > 0.5);
    film_play(&film, "right:1");
    assert_true(film_zoom(&film) == 0.5);
    assert_between(film.measure.peak_jerk, 0, 0.2);
    film_play(&turning, "right:10 left:30 right:30 left:100");
    assert_true(film_zoom(&turning) == 1);
    assert_between(turning.measure.peak_jerk, 0, 0.4);
    film_close(&film);
}

TEST(a_zone_that_looks_down_does_not_push_a_falling_player_against_the_guard)
{
    Film film = film_open("zone: 90,56 size=40x44 zoom=0.667 offset=0,40 blend=30",
                          PATCHES(FLAT, {'.', 101, 50, 99, 40}), (CameraOptions){});
    film_play(&film, "right:20 idle:200");
    assert_between(film.least[TOWARD_UP], 28, 106);
    assert_between(film.measure.peak_jerk, 0, 0.5);
    film_close(&film);
}

TEST(no_blend_is_a_cut_with_no_frame_between)
{
    Film film = marked("zone: 110,40 size=40x10 zoom=2 blend=0");
    while (film.camera.shot.zone == NO_MARK)
        film_step(&film, BUTTON_RIGHT);
    assert_true(camera_lens(&film.camera, 0.5, 3).zoom == 2);
    film_close(&film);
}

TEST(shuffling_on_a_zones_border_does_not_flicker)
{
    Film film = marked("zone: 101,40 size=40x10 zoom=2");
    while (film.camera.shot.zone == NO_MARK)
        film_step(&film, BUTTON_RIGHT);
    film_play(&film, "left:7 idle:60");
    assert_true(film.camera.now.player.x < 101 * 16);
    assert_true(film_zoom(&film) == 2);
    film_close(&film);
}

TEST(an_attractor_pulls_by_its_share_until_its_thing_is_taken)
{
    Film film =
        film_open("attractor: 1,1 target=gem radius=20 pull=0.5",
                  PATCHES(FLAT, {'*', 105, 49, 1, 1}), (CameraOptions){.style = CAMERA_LOCK});
    assert_near(film_lead(&film, AXIS_X), 40, 1e-9);
    film_play(&film, "right:60 idle:150");
    assert_int_equal(film.world.gems, 1);
    assert_near(film_lead(&film, AXIS_X), 0, 1e-9);
    film_close(&film);
}

TEST(marks_do_not_make_a_jump_bob)
{
    const char *const headers[] = {"attractor: 106,45", "camera-fit: gem\ngem: 112,42",
                                   "rail: 95,52 to=110,40"};
    for (int i = 0; i < COUNT_OF(headers); i++) {
        Film film = marked(headers[i]);
        film_take(&film, "jump:5 idle:40");
        assert_true(film_moved(&film, AXIS_X) == 0 && film_moved(&film, AXIS_Y) == 0);
        film_close(&film);
    }
}

TEST(zoom_to_fit_keeps_both_in_view_until_they_are_too_far_apart)
{
    Film film = marked("camera-fit: far\ngem: 102,45 name=far");
    for (int tick = 0; tick < 250; tick++) {
        film_step(&film, BUTTON_LEFT);
        assert_true(film_shows(&film, (Cell){102, 45}));
    }
    assert_between(film_zoom(&film), 0.5, 0.55);
    film_play(&film, "left:150");
    assert_true(film_zoom(&film) == 1);
    assert_between(film.measure.nearest_edge, 16, 100);
    film_close(&film);
}

TEST(a_rail_carries_the_view_ahead_of_the_player_and_stops_at_its_end)
{
    Film film = marked("rail: 90,47 to=115,47 lead=4");
    assert_near(film_lead(&film, AXIS_X), 64, 1e-9);
    film_take(&film, "right:60 right+jump:20 right:45 idle:150");
    assert_true(film_moved(&film, AXIS_Y) == 0 && film_centre(&film, AXIS_Y) == 47.5 * 16);
    assert_near(film_centre(&film, AXIS_X), 115.5 * 16, 1e-6);
    film_close(&film);
}

TEST(a_near_cue_shows_the_door_beside_the_player_once)
{
    Film film = marked("switch: 101,49\ndoor: 80,47 size=1x3\ncue: 1,1 channel=1");
    film_play(&film, "right:10 idle:50");
    assert_true(film_shows(&film, (Cell){80, 48}));
    film_play(&film, "idle:150");
    assert_false(film_shows(&film, (Cell){80, 48}));
    assert_between(film.measure.nearest_edge, 16, 100);
    film_take(&film, "idle:300");
    assert_true(film_zoom(&film) == 1 && film_moved(&film, AXIS_X) < 1e-3);
    film_close(&film);
}

TEST(a_far_cue_waits_for_an_idle_player_and_gives_way_to_a_button)
{
    Film film = marked("gem: 20,30 name=prize\ncue: 102,49 target=prize");
    film_take(&film, "right:100");
    assert_true(film.travel[TOWARD_LEFT] == 0);
    Film running = film;
    film_play(&running, "right:200 idle:200");
    assert_true(running.travel[TOWARD_LEFT] == 0);

    film_play(&film, "idle:70");
    assert_true(film_shows(&film, (Cell){20, 30}));
    Film waiting = film;
    film_play(&waiting, "idle:100");
    assert_between(film_room(&waiting, TOWARD_RIGHT), 150, 220);
    film_play(&film, "right:15");
    assert_between(film_room(&film, TOWARD_RIGHT), 150, 220);
    film_close(&film);
}

TEST(a_scrolls_edge_is_the_edge_of_the_view_in_every_style)
{
    for (CameraStyle style = CAMERA_LOCK; style < CAMERA_STYLE_COUNT; style++) {
        Film film = film_open("scroll: 99,40 size=90x10 facing=right", PATCHES(FLAT),
                              (CameraOptions){.style = style});
        film_play(&film, "idle:50");
        for (int tick = 0; tick < 500; tick++) {
            film_step(&film, tick < 200 ? 0 : BUTTON_RIGHT);
            assert_near(camera_corner(&film.camera).x, fixed_to_double(film.world.front.edge),
                        1e-6);
        }
        film_close(&film);
    }
}

TEST(holding_up_or_down_peeks_after_a_moment_and_returns)
{
    for (CameraStyle style = CAMERA_LOCK; style < CAMERA_STYLE_COUNT; style++) {
        Film film = film_open("", PATCHES(FLAT), (CameraOptions){.style = style});
        const double y = film_centre(&film, AXIS_Y);
        film_take(&film, "down:12 idle:1 up+right:30 idle:1");
        assert_true(film_moved(&film, AXIS_Y) == 0);
        film_play(&film, "down:50");
        assert_near(film_centre(&film, AXIS_Y), y + 48, 1e-9);
        film_play(&film, "up:80");
        assert_near(film_centre(&film, AXIS_Y), y - (style == CAMERA_SMART ? 58 - 17 : 48), 1e-9);
        film_play(&film, "idle:30");
        assert_near(film_centre(&film, AXIS_Y), y, 1e-9);
        film_close(&film);
    }
}

TEST(a_climb_drags_an_upward_scroll_without_a_jolt_and_the_view_catches_up)
{
    Film film = film_open("scroll: 90,10 size=20x40 facing=up speed=0.3",
                          PATCHES(FLAT, {'=', 98, 47, 5, 1}, {'=', 98, 44, 5, 1},
                                  {'=', 98, 41, 5, 1}, {'=', 98, 38, 5, 1}),
                          (CameraOptions){});
    film_play(&film, "idle:50");
    film_take(&film, "jump:30 idle:2 jump:30 idle:2 jump:30 idle:2 jump:30 idle:20");
    assert_between(film.travel[TOWARD_UP], 130, 200);
    assert_between(film.measure.peak_jerk, 0, 0.3);
    assert_between(film.least[TOWARD_UP], 32, 120);
    assert_near(camera_corner(&film.camera).y + VIEW_HEIGHT, fixed_to_double(film.world.front.edge),
                0.01);
    film_close(&film);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_framed_zone_holds_still_and_fits_its_area),
        cmocka_unit_test(a_closed_room_holds_still_however_the_player_leaps_at_its_walls),
        cmocka_unit_test(the_view_gives_way_gently_at_a_rooms_open_side),
        cmocka_unit_test(bounds_hold_the_view_on_the_axes_that_they_name),
        cmocka_unit_test(priority_decides_between_zones_and_then_size),
        cmocka_unit_test(a_zone_takes_a_named_camera_and_can_change_it),
        cmocka_unit_test(a_blend_takes_its_ticks_and_never_jolts_even_when_interrupted),
        cmocka_unit_test(a_zone_that_looks_down_does_not_push_a_falling_player_against_the_guard),
        cmocka_unit_test(no_blend_is_a_cut_with_no_frame_between),
        cmocka_unit_test(shuffling_on_a_zones_border_does_not_flicker),
        cmocka_unit_test(an_attractor_pulls_by_its_share_until_its_thing_is_taken),
        cmocka_unit_test(marks_do_not_make_a_jump_bob),
        cmocka_unit_test(zoom_to_fit_keeps_both_in_view_until_they_are_too_far_apart),
        cmocka_unit_test(a_rail_carries_the_view_ahead_of_the_player_and_stops_at_its_end),
        cmocka_unit_test(a_near_cue_shows_the_door_beside_the_player_once),
        cmocka_unit_test(a_far_cue_waits_for_an_idle_player_and_gives_way_to_a_button),
        cmocka_unit_test(a_scrolls_edge_is_the_edge_of_the_view_in_every_style),
        cmocka_unit_test(holding_up_or_down_peeks_after_a_moment_and_returns),
        cmocka_unit_test(a_climb_drags_an_upward_scroll_without_a_jolt_and_the_view_catches_up),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
