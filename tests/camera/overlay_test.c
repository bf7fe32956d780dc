#include "support/film.h"
#include "support/test.h"
#include "view/art.h"
#include "view/debug_overlay.h"

TEST(the_cell_under_the_mouse_is_outlined_at_any_zoom)
{
    Error error;
    Art *art = art_load("assets", &error);
    Scene *scene = scene_create();
    Film film = film_open("zone: 95,45 size=9x9\nrail: 95,48 to=105,46\nattractor: 104,45\n"
                          "spitter: 103,49",
                          PATCHES(FLAT, {'x', 97, 49, 1, 1}), (CameraOptions){});
    Colour pixels[VIEW_HEIGHT][VIEW_WIDTH];
    for (int notch = -8; notch <= 4; notch++) {
        camera_reset_magnifier(&film.camera);
        camera_magnify(&film.camera, notch);
        const Lens lens = camera_lens(&film.camera, 1, 1);
        const WorldRect cell = {104 * 16, 48 * 16, 16, 16};
        const ScreenRect r = world_rect_to_screen(&lens, cell, NO_PARALLAX);
        const DebugOverlay overlay = {art->font,    &film.level, &film.world,
                                      &film.camera, &lens,       .mouse = {r.x + r.w - 1, r.y}};
        scene_begin(scene, VIEW_WIDTH, VIEW_HEIGHT, COLOUR_BLACK);
        debug_overlay_draw(scene, &overlay);
        assert_true(scene_render(scene, (Frame){pixels[0], VIEW_WIDTH, VIEW_HEIGHT, VIEW_WIDTH}));
        assert_int_equal(pixels[r.y][r.x], COLOUR_WHITE);
        assert_int_equal(pixels[r.y + r.h - 1][r.x + r.w - 1], COLOUR_WHITE);
        assert_int_not_equal(pixels[r.y + r.h][r.x + r.w], COLOUR_WHITE);
    }
    film_close(&film);
    scene_free(scene);
    art_free(art);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cell_under_the_mouse_is_outlined_at_any_zoom),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
