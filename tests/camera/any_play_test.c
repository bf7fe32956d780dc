/* What must hold whatever the player does, on every playground. */
#include <glob.h>

#include "base/random.h"
#include "support/film.h"
#include "support/test.h"

/* Restless, but with a taste for going right, so that it gets somewhere. */
static Input restless(Random *random, Input held)
{
    if (random_int(random, 0, 14))
        return held;
    static const Input WAYS[] = {BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_RIGHT,
                                 BUTTON_LEFT,  BUTTON_UP,    BUTTON_DOWN,  0};
    return WAYS[random_int(random, 0, COUNT_OF(WAYS) - 1)] |
           (Input)(random_next(random) & BUTTON_JUMP);
}

static void assert_nothing_outside_shows(const Film *film, double blend, int scale)
{
    const Lens lens = camera_lens(&film->camera, blend, scale);
    const ScreenRect level =
        world_rect_to_screen(&lens, world_rect_from_box(level_bounds(&film->level)), NO_PARALLAX);
    if (level.w > lens.width + 2 * scale)
        assert_true(level.x <= 0 && level.x + level.w >= lens.width);
    if (level.h > lens.height + 2 * scale)
        assert_true(level.y <= 0 && level.y + level.h >= lens.height);
}

/* Returns the world's hash. */
static Hash play_at_random(const char *path, CameraOptions options, uint64_t seed, int ticks)
{
    Film film = film_of_file(path, options);
    Random random = {seed};
    Input input = 0;
    for (int tick = 0; tick < ticks; tick++) {
        input = restless(&random, input);
        film_step(&film, input);
        assert_nothing_outside_shows(&film, tick % 5 / 4.0, 1 + tick % 6);
    }
    if (options.style == CAMERA_SMART && film.measure.nearest_edge < 16 - 1e-3)
        fail_msg("%s, seed %d: %g from the edge", path, (int)seed, film.measure.nearest_edge);
    const Hash hash = world_hash(&film.world);
    film_close(&film);
    return hash;
}

static glob_t find_playgrounds()
{
    glob_t found;
    assert_int_equal(glob("levels/camera/*.lvl", 0, nullptr, &found), 0);
    return found;
}

TEST(smart_keeps_the_player_16_inside_and_nothing_uncovers_the_outside)
{
    glob_t found = find_playgrounds();
    for (size_t i = 0; i < found.gl_pathc; i++)
        for (uint64_t seed = 0; seed < 4; seed++)
            play_at_random(found.gl_pathv[i],
                           (CameraOptions){.style = CAMERA_SMART, .pixel_snap = seed % 2}, seed,
                           2400);
    globfree(&found);
}

/* Each is set to one end of its range, or left alone. */
static const char *const EXTREMES[][3] = {
    {"offset", "-320", "320"}, {"predict", "0", "120"},   {"lookahead", "0", "320"},
    {"slack", "0", "320"},     {"soften", "0", "120"},    {"momentum", "0", "0.99"},
    {"window", "0", "320"},    {"ease", "0.001", "1"},    {"speed", "0.01", "320"},
    {"margin", "0", "80"},     {"zoom", "0.25", "4"},     {"peek", "0", "180"},
    {"shake", "0", "32"},      {"target", "moth", "gem"}, {"fit", "moth", "player"}};

TEST(no_parameters_take_the_view_out_of_the_level)
{
    Random random = {9};
    for (int trial = 0; trial < 60; trial++) {
        Film film = film_of_level(
            level_from_text("zone: 6,0 size=9x4 bounds=yes\nrail: 20,2 to=20,2 to=30,0 radius=3\n"
                            "moth: 9,0 to=35,0\nattractor: 9,0 target=gem\n---\n"
                            "........................................\n"
                            ".P......*....S.../#\\...H....^..........\n"
                            "###########.##########################.#\n"),
            (CameraOptions){});
        CameraPlan *plan = &film.level.camera;
        Error error;
        for (int i = 0; i < COUNT_OF(EXTREMES) * 2; i++) {
            const char *const *row = EXTREMES[i / 2];
            const int end = random_int(&random, 0, 2);
            CameraRig *rig = i % 2 ? &plan->rig : &plan->marks[trial % 2].rig;
            assert_true(!end || camera_rig_set(rig, row[0], row[end], &error));
        }
        assert_true(camera_plan_finish(plan, film.level.things, film.level.thing_count, &error));
        Input input = 0;
        for (int tick = 0; tick < 600; tick++) {
            if (tick % 97 == 0)
                camera_cycle_style(&film.camera);
            input = restless(&random, input);
            film_step(&film, input);
            assert_between(film_zoom(&film), ZOOM_LEAST - 1e-9, ZOOM_MOST + 1e-9);
            assert_between(film_centre(&film, AXIS_X), 0, level_bounds(&film.level).w);
            assert_between(film_centre(&film, AXIS_Y), 0, level_bounds(&film.level).h);
            assert_nothing_outside_shows(&film, 0.5, 3);
        }
        film_close(&film);
    }
}

TEST(every_style_gives_one_state_hash)
{
    glob_t found = find_playgrounds();
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const Hash plain = play_at_random(found.gl_pathv[i], (CameraOptions){.ease = 0.1}, i, 500);
        for (CameraStyle style = CAMERA_LOCK; style < CAMERA_STYLE_COUNT; style++)
            assert_true(play_at_random(found.gl_pathv[i], (CameraOptions){.style = style}, i,
                                       500) == plain);
    }
    globfree(&found);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(smart_keeps_the_player_16_inside_and_nothing_uncovers_the_outside),
        cmocka_unit_test(no_parameters_take_the_view_out_of_the_level),
        cmocka_unit_test(every_style_gives_one_state_hash),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
