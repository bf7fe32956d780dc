#include "support/film.h"
#include "support/test.h"

static double shake_size(const Film *film)
{
    const Lens lens = camera_lens(&film->camera, 1, 3);
    return hypot(lens.shake.x, lens.shake.y);
}

/* Returns the largest offset in the `ticks` from the event on. */
static double shake_after(Film *film, EventKind kind, int ticks)
{
    double most = 0;
    for (int tick = 0; tick < ticks; tick++) {
        film->world.events = (Events){.count = tick == 0, .list = {{.kind = kind}}};
        camera_step(&film->camera, &film->level, &film->world);
        most = fmax(most, shake_size(film));
    }
    return most;
}

TEST(a_thousand_shakes_leave_no_offset)
{
    Film film = film_open("", PATCHES(FLAT), (CameraOptions){});
    const Pose pose = film.camera.now.pose;
    for (int i = 0; i < 1000; i++)
        assert_between(shake_after(&film, EVENT_DIE, 5), 0.5, hypot(6, 5));
    film_play(&film, "idle:40");
    assert_true(shake_size(&film) == 0);
    assert_memory_equal(&film.camera.now.pose, &pose, sizeof pose);
    film_close(&film);
}

TEST(shake_grows_with_the_square_of_trauma)
{
    Film light = film_open("", PATCHES(FLAT), (CameraOptions){});
    Film heavy = light;
    const double ratio = shake_after(&heavy, EVENT_DIE, 1) / shake_after(&light, EVENT_STOMP, 1);
    assert_near(ratio, pow(heavy.camera.shake.trauma / light.camera.shake.trauma, 2), 1e-9);
    assert_true(ratio > 2);
    film_close(&light);
}

TEST(off_means_zero)
{
    Film film = film_open("", PATCHES(FLAT), (CameraOptions){});
    assert_true(shake_after(&film, EVENT_DIE, 2) > 0);
    camera_set_options(&film.camera, (CameraOptions){.no_shake = true});
    assert_true(shake_size(&film) == 0 && shake_after(&film, EVENT_DIE, 60) == 0);
    film_close(&film);
}

static double bump_after(const Patch patches[], Input input)
{
    Film film = film_open("", patches, (CameraOptions){});
    double most = 0;
    for (int tick = 0; tick < 120; tick++) {
        film_step(&film, input);
        most = fmax(most, camera_lens(&film.camera, 1, 3).shake.y);
    }
    assert_true(shake_size(&film) == 0);
    film_close(&film);
    return most;
}

TEST(only_a_long_drop_ends_in_a_bump)
{
    assert_true(bump_after(PATCHES(FLAT), BUTTON_JUMP) == 0);
    assert_between(bump_after(PATCHES(FLAT, {'.', 101, 50, 99, 12}), BUTTON_RIGHT), 2.8, 3);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_shakes_leave_no_offset),
        cmocka_unit_test(shake_grows_with_the_square_of_trauma),
        cmocka_unit_test(off_means_zero),
        cmocka_unit_test(only_a_long_drop_ends_in_a_bump),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
