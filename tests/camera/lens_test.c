#include "base/random.h"
#include "support/film.h"
#include "support/test.h"

constexpr int TRIALS = 20000;

static Lens any_lens(Random *random)
{
    const int scale = random_int(random, 1, 6);
    return (Lens){.centre = {random_real(random, -500, 1e6), random_real(random, -500, 5000)},
                  .shake = {random_real(random, -8, 8), random_real(random, -8, 8)},
                  .zoom = random_int(random, 0, 1) ? 1 : random_real(random, ZOOM_LEAST, ZOOM_MOST),
                  .scale = scale,
                  .width = VIEW_WIDTH * scale,
                  .height = VIEW_HEIGHT * scale};
}

static Parallax any_parallax(Random *random)
{
    return random_int(random, 0, 1)
               ? NO_PARALLAX
               : (Parallax){random_real(random, 0, 2), random_real(random, 0, 2)};
}

static ScreenPoint any_pixel(Random *random, const Lens *lens)
{
    return (ScreenPoint){random_int(random, 0, lens->width - 1),
                         random_int(random, 0, lens->height - 1)};
}

static void assert_maps(const Lens *lens, WorldPoint point, Parallax parallax, int x, int y)
{
    const ScreenPoint pixel = world_to_screen(lens, point, parallax);
    assert_int_equal(pixel.x, x);
    assert_int_equal(pixel.y, y);
}

TEST(each_link_of_the_chain_gives_the_known_pixel)
{
    Lens lens = {.centre = {280, 110}, .zoom = 1, .scale = 3, .width = 960, .height = 540};
    const WorldPoint point = {168, 136};
    assert_maps(&lens, point, NO_PARALLAX, 144, 348);
    assert_maps(&lens, point, (Parallax){0.5, 0}, 324, 408);
    lens.centre.x += 1.0 / 3; /* Scrolling is by the pixel, not by the unit. */
    assert_maps(&lens, point, NO_PARALLAX, 143, 348);
    lens.pixel_snap = true;
    assert_maps(&lens, point, NO_PARALLAX, 144, 348);
    lens = (Lens){{200, 110}, {1, -2}, .zoom = 2, .scale = 3, .width = 960, .height = 540};
    assert_maps(&lens, point, NO_PARALLAX, 480 - 33 * 6, 270 + 28 * 6);
    lens = lens_flat((WorldPoint){120, 20}, 1, 4000, 33);
    assert_maps(&lens, point, (Parallax){0.5, 0.5}, 48, 116);
}

TEST(screen_to_world_undoes_the_whole_chain)
{
    Random random = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        const Lens lens = any_lens(&random);
        const Parallax parallax = any_parallax(&random);
        const ScreenPoint pixel = any_pixel(&random, &lens);
        WorldPoint point = screen_to_world(&lens, pixel, parallax);
        assert_maps(&lens, point, parallax, pixel.x, pixel.y);

        const WorldRect part = lens_visible(&lens, parallax);
        assert_between(point.x, part.x, part.x + part.w);
        assert_between(point.y, part.y, part.y + part.h);

        point.x += random_real(&random, -100, 100);
        const WorldPoint back =
            screen_to_world(&lens, world_to_screen(&lens, point, parallax), parallax);
        assert_near(back.x, point.x, 1 / lens_pixels_per_unit(&lens));
    }
}

TEST(the_cell_under_a_pixel_is_the_one_drawn_there_and_meets_its_neighbours)
{
    Random random = {2};
    for (int trial = 0; trial < TRIALS; trial++) {
        Lens lens = any_lens(&random);
        lens.pixel_snap = trial % 4 == 0;
        const Parallax parallax = any_parallax(&random);
        const ScreenPoint pixel = any_pixel(&random, &lens);
        const WorldPoint at = screen_to_world(&lens, pixel, parallax);
        const WorldRect cell = {floor(at.x / 16) * 16, floor(at.y / 16) * 16, 16, 16};
        const ScreenRect drawn = world_rect_to_screen(&lens, cell, parallax);
        assert_between(pixel.x, drawn.x, drawn.x + drawn.w - 1);
        assert_between(pixel.y, drawn.y, drawn.y + drawn.h - 1);
        const ScreenRect next =
            world_rect_to_screen(&lens, (WorldRect){cell.x + 16, cell.y + 16, 16, 16}, parallax);
        assert_true(next.x == drawn.x + drawn.w && next.y == drawn.y + drawn.h);
    }
}

TEST(props_never_shift_against_tiles)
{
    Random random = {3};
    for (int trial = 0; trial < TRIALS; trial++) {
        const Lens lens = any_lens(&random);
        Lens moved = lens;
        moved.centre.x += random_real(&random, -50, 50);
        const Parallax parallax = any_parallax(&random);
        const WorldRect between = {random_real(&random, 0, 900), 0, random_real(&random, 0, 90), 1};
        assert_int_equal(world_rect_to_screen(&lens, between, parallax).w,
                         world_rect_to_screen(&moved, between, parallax).w);
    }
}

TEST(a_followed_sprite_is_within_a_pixel_of_its_place)
{
    Random random = {4};
    for (int trial = 0; trial < TRIALS; trial++) {
        Lens lens = any_lens(&random);
        lens.tracking.x = true;
        const WorldRect rect = {lens.centre.x + random_real(&random, -99, 99), 77.3, 24, 24};
        const ScreenRect still = world_rect_to_screen(&lens, rect, NO_PARALLAX);
        const ScreenRect followed = followed_rect_to_screen(&lens, rect);
        assert_near(followed.x, still.x, 1);
        assert_int_equal(followed.y, still.y);
    }
}

TEST(pixel_snap_puts_everything_on_whole_units)
{
    Random random = {5};
    for (int trial = 0; trial < TRIALS; trial++) {
        Lens lens = any_lens(&random);
        lens.zoom = 1;
        lens.pixel_snap = lens.tracking.x = true;
        const WorldRect rect = {random_real(&random, 0, 900), random_real(&random, 0, 900), 9, 9};
        const ScreenRect a = world_rect_to_screen(&lens, rect, any_parallax(&random));
        const ScreenRect b = followed_rect_to_screen(&lens, rect);
        const int scale = (int)lens.scale;
        assert_true(a.x % scale == 0 && a.y % scale == 0 && b.x % scale == 0 && b.y % scale == 0);
    }
}

TEST(the_wheel_magnifies_the_picture_and_leaves_the_camera_alone)
{
    Film film = film_open("", PATCHES(FLAT), (CameraOptions){});
    camera_magnify(&film.camera, 4);
    film_take(&film, "idle:5");
    assert_true(camera_lens(&film.camera, 1, 3).zoom == 2 && film_zoom(&film) == 1);
    camera_magnify(&film.camera, INT32_MIN);
    assert_true(camera_lens(&film.camera, 1, 3).zoom == 0.25);
    camera_reset_magnifier(&film.camera);
    assert_true(camera_lens(&film.camera, 1, 3).zoom == 1);
    film_close(&film);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_link_of_the_chain_gives_the_known_pixel),
        cmocka_unit_test(screen_to_world_undoes_the_whole_chain),
        cmocka_unit_test(the_cell_under_a_pixel_is_the_one_drawn_there_and_meets_its_neighbours),
        cmocka_unit_test(props_never_shift_against_tiles),
        cmocka_unit_test(a_followed_sprite_is_within_a_pixel_of_its_place),
        cmocka_unit_test(pixel_snap_puts_everything_on_whole_units),
        cmocka_unit_test(the_wheel_magnifies_the_picture_and_leaves_the_camera_alone),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
