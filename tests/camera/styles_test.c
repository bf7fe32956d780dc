#include "base/random.h"
#include "support/film.h"
#include "support/test.h"

static const char WANDER[] = "right:70 right+jump:30 idle:25 left:90 left+jump:9 left:40 idle:60";

/* Each style's rule on one axis, written out on its own. `moved` is the centre's last movement. */
static double by_the_rule(CameraStyle style, Axis axis, double centre, double moved, double player,
                          double velocity, int facing)
{
    const double gap = player - centre;
    const double window = axis == AXIS_X ? 32 : 24, middle_half = axis == AXIS_X ? 80 : 45;
    const double after = gap - 0.8 * moved;
    switch (style) {
    case CAMERA_LOCK:
        return player;
    case CAMERA_PREDICT:
        return centre + (gap + 15 * velocity) * 0.0819;
    case CAMERA_WINDOW:
        return fabs(gap) > window ? player - copysign(window, gap) : centre;
    case CAMERA_LOOKAHEAD:
        return centre + (axis == AXIS_X ? fmax(-3, fmin(gap + 48 * facing, 3)) : gap * 0.1);
    case CAMERA_MOMENTUM:
        return centre + 0.8 * moved + 0.2 * copysign(fmax(0, fabs(after) - middle_half), after);
    case CAMERA_SPRING:
        return centre + gap * 6 / TICKS_PER_SECOND;
    default:
        return centre + gap * 0.1;
    }
}

TEST(each_plain_style_obeys_its_rule)
{
    for (CameraStyle style = CAMERA_LOCK; style < CAMERA_SMART; style++) {
        Film film = film_open("", PATCHES(FLAT), (CameraOptions){.style = style});
        Random random = {style};
        Input input = 0;
        for (int tick = 0; tick < 1500; tick++) {
            if (tick % 40 == 0)
                input = (Input)random_next(&random) & (BUTTON_LEFT | BUTTON_RIGHT | BUTTON_JUMP);
            const Camera was = film.camera;
            film_step(&film, input);
            for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
                const double centre = was.now.pose.centre[axis];
                const double player = on_axis(film.camera.now.player, axis);
                const double expected =
                    by_the_rule(style, axis, centre, centre - was.before.pose.centre[axis], player,
                                player - on_axis(was.now.player, axis), film.world.player.facing);
                assert_near(film_centre(&film, axis), expected, 2e-5);
            }
        }
        film_close(&film);
    }
}

TEST(every_style_starts_on_its_target_and_again_at_a_respawn)
{
    for (CameraStyle style = CAMERA_LOCK; style < CAMERA_STYLE_COUNT; style++) {
        Film film =
            film_open("", PATCHES(FLAT, {'x', 130, 49, 1, 1}), (CameraOptions){.style = style});
        const Lens first = camera_lens(&film.camera, 0, 3);
        film_take(&film, "idle:30");
        assert_true(film_moved(&film, AXIS_X) == 0 && film_moved(&film, AXIS_Y) == 0);
        while (film.world.deaths == 0)
            film_step(&film, BUTTON_RIGHT);
        while (!player_in_play(&film.world.player))
            film_step(&film, 0);
        const Lens again = camera_lens(&film.camera, 0, 3); /* No frame sweeps across the level. */
        assert_true(again.centre.x == first.centre.x && again.centre.y == first.centre.y);
        film_take(&film, "idle:30");
        assert_true(film_moved(&film, AXIS_X) == 0 && film_moved(&film, AXIS_Y) == 0);
        film_close(&film);
    }
}

TEST(every_style_comes_fully_to_rest)
{
    for (CameraStyle style = CAMERA_LOCK; style < CAMERA_STYLE_COUNT; style++) {
        Film film = film_open("", PATCHES(FLAT), (CameraOptions){.style = style});
        film_play(&film, WANDER);
        film_play(&film, "idle:180");
        film_take(&film, "idle:10");
        assert_true(film_moved(&film, AXIS_X) == 0 && film_moved(&film, AXIS_Y) == 0);
        film_close(&film);
    }
}

static CameraStyle chosen(const char *header, CameraOptions options)
{
    Film film = film_open(header, PATCHES(FLAT), options);
    film_close(&film);
    return camera_style(&film.camera);
}

TEST(flags_beat_the_level_which_beats_the_settings)
{
    CameraOptions options = {.default_style = CAMERA_LOCK};
    const char *const zoned = "camera: window\nzone: 90,40 size=20x20 style=spring";
    assert_int_equal(chosen("", options), CAMERA_LOCK);
    assert_int_equal(chosen("camera: window", options), CAMERA_WINDOW);
    assert_int_equal(chosen(zoned, options), CAMERA_SPRING);
    options.ease = 0.25;
    assert_int_equal(chosen(zoned, options), CAMERA_FOLLOW);
    options.style = CAMERA_PREDICT;
    assert_int_equal(chosen(zoned, options), CAMERA_PREDICT);
}

TEST(plain_follow_ignores_all_that_the_level_asks_for)
{
    const CameraOptions plain = {.ease = 0.25};
    Film bare = film_open("", PATCHES(FLAT), plain);
    Film marked = film_open("camera: follow\ncamera-offset: 20\ncamera-zoom: 2\n"
                            "zone: 90,40 size=20x11 frame=yes\nattractor: 104,45",
                            PATCHES(FLAT), plain);
    film_play(&bare, "right:60 down:60");
    film_play(&marked, "right:60 down:60");
    assert_memory_equal(&bare.camera.now.pose, &marked.camera.now.pose, sizeof(Pose));
    assert_near(film_lead(&bare, AXIS_Y), 0, 0);
    film_play(&bare, "right:100");
    assert_near(film_lead(&bare, AXIS_X), -2 * 0.75 / 0.25, 1e-6);
    film_close(&bare);
    film_close(&marked);
}

TEST(the_header_sets_a_styles_parameters_but_not_anothers)
{
    const char *const header = "camera: window\ncamera-window: 50x10";
    Film film = film_open(header, PATCHES(FLAT), (CameraOptions){});
    film_play(&film, "right:100");
    assert_near(film_lead(&film, AXIS_X), -50, 1e-9);
    film_close(&film);
    film = film_open(header, PATCHES(FLAT), (CameraOptions){.style = CAMERA_LOCK});
    film_play(&film, "right:100");
    assert_near(film_lead(&film, AXIS_X), 0, 1e-9);
    film_close(&film);
}

TEST(a_spring_follows_any_thing_and_never_passes_it)
{
    Film film = film_open("camera: spring\ncamera-target: moth\ncamera-rate: 900\n"
                          "moth: 60,40 to=70,40",
                          PATCHES(FLAT), (CameraOptions){});
    film_play(&film, "idle:100");
    const Sight sight = sight_first(&film.level, &film.world);
    assert_true(film.travel[TOWARD_RIGHT] > 50);
    assert_near(film_centre(&film, AXIS_X), sight_centre(&sight, 0).x, 1e-9);
    film_close(&film);
}

TEST(cycling_visits_every_style_without_a_jump)
{
    Film film = film_open("", PATCHES(FLAT), (CameraOptions){});
    film_play(&film, "right:100");
    for (CameraStyle style = CAMERA_LOCK; style < CAMERA_STYLE_COUNT; style++) {
        assert_int_equal(camera_cycle_style(&film.camera), style);
        film_take(&film, "right:50");
        assert_int_equal(camera_style(&film.camera), style);
        assert_between(film.measure.peak_jerk, 0, 1);
    }
    film_close(&film);
}

TEST(a_level_smaller_than_the_view_is_centred_unless_unclamped)
{
    static const char SMALL[] = "......\n.P....\n######\n";
    for (CameraStyle style = CAMERA_LOCK; style < CAMERA_STYLE_COUNT; style++) {
        Film film = film_of_level(level_from_text(SMALL), (CameraOptions){.style = style});
        film_play(&film, WANDER);
        assert_true(film_centre(&film, AXIS_X) == 48 && film_centre(&film, AXIS_Y) == 24);
        assert_true(film_moved(&film, AXIS_X) == 0 && film_moved(&film, AXIS_Y) == 0);
        film_close(&film);
    }
    Film film = film_of_level(level_from_text(SMALL), (CameraOptions){.ease = 1, .no_clamp = true});
    film_play(&film, "right:20");
    assert_near(film_lead(&film, AXIS_X), 0, 1e-9);
    film_close(&film);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_plain_style_obeys_its_rule),
        cmocka_unit_test(every_style_starts_on_its_target_and_again_at_a_respawn),
        cmocka_unit_test(every_style_comes_fully_to_rest),
        cmocka_unit_test(flags_beat_the_level_which_beats_the_settings),
        cmocka_unit_test(plain_follow_ignores_all_that_the_level_asks_for),
        cmocka_unit_test(the_header_sets_a_styles_parameters_but_not_anothers),
        cmocka_unit_test(a_spring_follows_any_thing_and_never_passes_it),
        cmocka_unit_test(cycling_visits_every_style_without_a_jump),
        cmocka_unit_test(a_level_smaller_than_the_view_is_centred_unless_unclamped),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
