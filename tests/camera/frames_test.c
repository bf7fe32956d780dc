/* Smooth and crisp, judged on the pixels of consecutive frames as a display would pace them. */
#include <stdio.h>
#include <stdlib.h>

#include "platform/pacer.h"
#include "support/film.h"
#include "support/test.h"
#include "view/stage.h"

constexpr Colour GAP = 0xffff00ff; /* The background: any of it within the ground is a seam. */

constexpr int SCALE = 3;
constexpr int WIDTH = VIEW_WIDTH * SCALE;
constexpr int HEIGHT = VIEW_HEIGHT * SCALE;
constexpr int FRAMES = 16;
constexpr int STRIP = 24;      /* Rows of ground that are compared. */
constexpr int MOST_SHIFT = 16; /* Pixels a frame. */

typedef struct {
    Art *art;
    Scene *scene;
    Colour pixels[HEIGHT][WIDTH];
    Colour last_strip[STRIP][WIDTH];
} Studio;

static int open_studio(void **state)
{
    Error error;
    Studio *studio = *state = calloc(1, sizeof *studio);
    assert_non_null(studio);
    studio->art = art_load("assets", &error);
    studio->scene = scene_create();
    return !studio->art || !studio->scene;
}

static int close_studio(void **state)
{
    Studio *studio = *state;
    art_free(studio->art);
    scene_free(studio->scene);
    free(studio);
    return 0;
}

static void render(Studio *studio, Stage *stage, double blend)
{
    stage->puppet.sprite = SPRITE_PLAYER_IDLE; /* One picture, so that it can be found. */
    stage->puppet.age = 0;
    stage->effects = (Effects){.sounds = 0};
    const Canvas canvas = {studio->scene, studio->art, camera_lens(&stage->camera, blend, SCALE),
                           .parallax = NO_PARALLAX};
    memcpy(studio->last_strip, studio->pixels[HEIGHT - STRIP], sizeof studio->last_strip);
    scene_begin(studio->scene, WIDTH, HEIGHT, GAP);
    stage_draw_level(stage, &canvas, &(StageLook){.blend = blend, .scale = SCALE});
    assert_true(scene_render(studio->scene, (Frame){studio->pixels[0], WIDTH, HEIGHT, WIDTH}));
}

/* Whether each opaque pixel of `image` is a sharp square of its colour, with its corner at x, y. */
static bool shows_sharply(const Studio *studio, const Image *image, int x, int y)
{
    for (int row = image_height(image) * SCALE - 1; row >= 0; row--) {
        for (int column = 0; column < image_width(image) * SCALE; column++) {
            const Colour colour = image_pixel(image, column / SCALE, row / SCALE);
            if (colour_alpha(colour) == 255 && studio->pixels[y + row][x + column] != colour)
                return false;
        }
    }
    return true;
}

static int find_player(const Studio *studio, const Stage *stage)
{
    const Image *image = art_frame(studio->art, SPRITE_PLAYER_IDLE, 0);
    const Lens lens = camera_lens(&stage->camera, 1, SCALE);
    const ScreenPoint foot = world_to_screen(&lens, stage->puppet.foot, NO_PARALLAX);
    for (int off = -2 * SCALE; off <= 2 * SCALE; off++) {
        const int x = foot.x - image_width(image) * SCALE / 2 + off;
        if (shows_sharply(studio, image, x, foot.y - image_height(image) * SCALE))
            return x;
    }
    fail_msg("the player is blurred or missing");
    return 0;
}

/* The pixels by which the ground, with all that is set in it, has moved left as one piece. */
static int find_shift(const Studio *studio)
{
    for (int shift = 0; shift <= MOST_SHIFT; shift++) {
        int row = 0;
        while (row < STRIP &&
               !memcmp(studio->pixels[HEIGHT - STRIP + row], studio->last_strip[row] + shift,
                       (WIDTH - MOST_SHIFT) * sizeof(Colour)))
            row++;
        if (row == STRIP)
            return shift;
    }
    fail_msg("the ground went backward, or its parts shifted against each other");
    return 0;
}

/* A platform carries the player along at `speed`. */
static void watch_ride(Studio *studio, double speed, CameraOptions options, double hertz)
{
    char header[128];
    snprintf(header, sizeof header, "platform: 20,49 size=3x1 to=190,49 wait=0 speed=%g", speed);
    Film film =
        film_open(header, PATCHES({'#', 0, 50, 200, 50}, {'P', 21, 48, 1, 1}), (CameraOptions){});
    Error error;
    Stage *stage = stage_open(studio->art, &film.level, STANDARD_RULES, options, &error);
    assert_non_null(stage);
    while (stage->world.tick * speed < 300 || stage->world.tick < 200)
        stage_step(stage, 0);

    const double even = fixed_to_double(film.level.things[0].route.speed) * SCALE * 60 / hertz;
    const int grain = options.pixel_snap ? SCALE : 1;
    Pacer pacer = {};
    int player = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        const Pace pace =
            pacer_frame(&pacer, frame / hertz, (Display){(int)lround(hertz), true}, FULL_SPEED);
        for (int tick = 0; tick < pace.ticks; tick++)
            stage_step(stage, 0);
        render(studio, stage, pace.blend);
        if (frame < 2) {
            player = find_player(studio, stage);
            continue;
        }
        assert_int_equal(find_player(studio, stage), player);
        const int shift = find_shift(studio);
        assert_near(shift, even, grain);
        assert_int_equal(shift % grain, 0);
    }
    stage_close(stage);
    film_close(&film);
}

static void the_player_is_still_and_the_ground_even_at_any_rate(void **state)
{
    static const double RATES[] = {30, 59.94, 60, 75, 144, 240};
    static const double SPEEDS[] = {0.5, 1.17, 2};
    static const CameraOptions CAMERAS[] = {{}, {.ease = 0.1}, {.pixel_snap = true}};
    for (int rate = 0; rate < COUNT_OF(RATES); rate++)
        for (int i = 0; i < COUNT_OF(CAMERAS); i++)
            watch_ride(*state, SPEEDS[(i + rate) % COUNT_OF(SPEEDS)], CAMERAS[i], RATES[rate]);
}

static void no_zoom_opens_a_seam(void **state)
{
    Studio *studio = *state;
    Film film = film_open("zone: 101,0 size=20x99 zoom=0.3 blend=20\n"
                          "zone: 105,0 size=20x98 zoom=3.7 blend=20",
                          PATCHES(FLAT), (CameraOptions){});
    Error error;
    Stage *stage = stage_open(studio->art, &film.level, STANDARD_RULES, (CameraOptions){}, &error);
    assert_non_null(stage);
    for (int tick = 0; tick < 60; tick++) {
        stage_step(stage, BUTTON_RIGHT);
        render(studio, stage, 0.37);
        const Lens lens = camera_lens(&stage->camera, 0.37, SCALE);
        const int top = world_to_screen(&lens, (WorldPoint){0, SET_FLOOR * 16 + 8}, NO_PARALLAX).y;
        int gaps = 0;
        for (int y = top; y < HEIGHT; y++)
            gaps += studio->pixels[y][y] == GAP;
        for (int x = 0; x < WIDTH; x++)
            gaps += studio->pixels[HEIGHT - 1][x] == GAP;
        assert_int_equal(gaps, 0);
    }
    assert_true(camera_lens(&stage->camera, 1, SCALE).zoom == 3.7);
    stage_close(stage);
    film_close(&film);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_is_still_and_the_ground_even_at_any_rate),
        cmocka_unit_test(no_zoom_opens_a_seam),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
