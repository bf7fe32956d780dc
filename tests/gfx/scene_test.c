/* What the drawing calls mean, in pictures small enough to write out. */
#include <math.h>

#include "gfx/scene.h"
#include "support/test.h"

constexpr int WIDTH = 4;
constexpr int HEIGHT = 4;

/* A letter stands for the opaque colour whose blue is that letter. */
#define INK(letter) (COLOUR_BLACK | (letter))

typedef struct {
    Scene *scene;
    Image *abcd; /* Two by two. */
    Colour pixels[WIDTH * HEIGHT];
} Easel;

static Easel easel_open(Colour background)
{
    const Colour art[] = {INK('a'), INK('b'), INK('c'), INK('d')};
    const Easel easel = {.scene = scene_create(), .abcd = image_create(art, 2, 2, 2)};
    scene_begin(easel.scene, WIDTH, HEIGHT, background);
    return easel;
}

static void easel_close(Easel *easel)
{
    assert_true(scene_render(easel->scene, (Frame){easel->pixels, WIDTH, HEIGHT, WIDTH}));
    scene_free(easel->scene);
    image_free(easel->abcd);
}

/* Closes the easel. `expected` is its rows, with spaces between. */
static void assert_picture(Easel *easel, const char *expected)
{
    easel_close(easel);
    char seen[] = ".... .... .... ....";
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        seen[i + i / WIDTH] = (char)(easel->pixels[i] & 0x7f);
    assert_string_equal(seen, expected);
}

static void assert_draws(ScreenRect to, Style style, const char *expected)
{
    Easel easel = easel_open(INK('.'));
    scene_draw(easel.scene, easel.abcd, to, style);
    assert_picture(&easel, expected);
}

static void assert_line(ScreenPoint from, ScreenPoint to, const char *expected)
{
    Easel easel = easel_open(INK('.'));
    scene_line(easel.scene, from, to, INK('x'));
    assert_picture(&easel, expected);
}

static Colour mixed(Colour background, Colour art, Style style)
{
    Easel easel = easel_open(background);
    Image *image = image_create(&art, 1, 1, 1);
    scene_draw(easel.scene, image, (ScreenRect){0, 0, 1, 1}, style);
    easel_close(&easel);
    image_free(image);
    return easel.pixels[0];
}

TEST(clipping_carries_the_offset_into_the_art)
{
    assert_draws((ScreenRect){-1, -1, 4, 4}, (Style){}, "abb. cdd. cdd. ....");
    assert_draws((ScreenRect){1, 1, 4, 4}, (Style){}, ".... .aab .aab .ccd");
}

TEST(the_diagonal_flip_comes_first_and_angles_are_clockwise)
{
    const ScreenRect to = {1, 1, 2, 2};
    assert_draws(to, (Style){.flip = FLIP_X}, ".... .ba. .dc. ....");
    assert_draws(to, (Style){.flip = FLIP_Y}, ".... .cd. .ab. ....");
    assert_draws(to, (Style){.flip = FLIP_DIAGONAL}, ".... .ac. .bd. ....");
    assert_draws(to, (Style){.flip = FLIP_DIAGONAL | FLIP_X}, ".... .ca. .db. ....");
    assert_draws(to, (Style){.angle = 90}, ".... .ca. .db. ....");
    assert_draws((ScreenRect){0, 1, 4, 2}, (Style){.angle = -90}, ".bd. .bd. .ac. .ac.");
}

TEST(any_rectangle_is_safe)
{
    const char *const nothing = ".... .... .... ....";
    assert_draws((ScreenRect){2, 2, -2, -2}, (Style){}, nothing);
    assert_draws((ScreenRect){INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX}, (Style){}, nothing);
    assert_draws((ScreenRect){INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX}, (Style){}, nothing);
    assert_draws((ScreenRect){0, 0, 2, 2}, (Style){.angle = NAN}, nothing);
    assert_draws((ScreenRect){1, 1, INT32_MAX - 1, INT32_MAX - 1}, (Style){},
                 ".... .aaa .aaa .aaa");
    assert_draws((ScreenRect){3, 3, INT32_MAX, INT32_MAX}, (Style){}, ".... .... .... ...a");
    assert_draws((ScreenRect){-INT32_MAX + 1, -INT32_MAX + 1, INT32_MAX, INT32_MAX}, (Style){},
                 "d... .... .... ....");
}

TEST(a_clip_holds_until_it_is_lifted)
{
    Easel easel = easel_open(INK('.'));
    scene_clip(easel.scene, (ScreenRect){1, -5, 2, 7});
    scene_fill(easel.scene, (ScreenRect){0, 0, 9, 9}, INK('x'));
    scene_unclip(easel.scene);
    scene_fill(easel.scene, (ScreenRect){3, 3, 9, 9}, INK('y'));
    assert_picture(&easel, ".xx. .xx. .... ...y");
}

TEST(a_frame_smaller_than_the_scene_shows_its_corner)
{
    Easel easel = easel_open(INK('.'));
    scene_begin(easel.scene, 500, 500, INK('.'));
    scene_draw(easel.scene, easel.abcd, (ScreenRect){-298, 1, 600, 4}, (Style){});
    scene_fill(easel.scene, (ScreenRect){400, 0, 9, 9}, INK('x'));
    assert_picture(&easel, ".... aabb aabb ccdd");
}

TEST(lines_have_both_ends_and_no_gaps)
{
    assert_line((ScreenPoint){0, 0}, (ScreenPoint){3, 1}, "xx.. ..xx .... ....");
    assert_line((ScreenPoint){2, 3}, (ScreenPoint){1, 0}, ".x.. .x.. ..x. ..x.");
    assert_line((ScreenPoint){1, 1}, (ScreenPoint){1, 1}, ".... .x.. .... ....");
    assert_line((ScreenPoint){INT32_MIN, INT32_MIN}, (ScreenPoint){INT32_MAX, INT32_MAX},
                "x... .x.. ..x. ...x");
}

TEST(colours_mix_as_described)
{
    assert_int_equal(mixed(0xff0000ff, 0x80ff0000, (Style){}), 0xff80007f);
    assert_int_equal(mixed(COLOUR_BLACK, COLOUR_WHITE, (Style){.fade = 55}), 0xffc8c8c8);
    assert_int_equal(mixed(COLOUR_BLACK, COLOUR_WHITE, (Style){.fade = 255}), COLOUR_BLACK);
    assert_int_equal(mixed(COLOUR_BLACK, 0xff80ff80, (Style){.tint = 0xff8040ff}), 0xff404080);
    assert_int_equal(mixed(0xff10f010, 0xff202020, (Style){.glow = true}), 0xff30ff30);
}

TEST(a_clear_background_gives_straight_alpha)
{
    assert_int_equal(mixed(COLOUR_CLEAR, 0x40ff00ff, (Style){}), 0x40ff00ff);
    assert_int_equal(mixed(0x800000ff, 0x80ff0000, (Style){}), 0xc0aa0055);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clipping_carries_the_offset_into_the_art),
        cmocka_unit_test(the_diagonal_flip_comes_first_and_angles_are_clockwise),
        cmocka_unit_test(any_rectangle_is_safe),
        cmocka_unit_test(a_clip_holds_until_it_is_lifted),
        cmocka_unit_test(a_frame_smaller_than_the_scene_shows_its_corner),
        cmocka_unit_test(lines_have_both_ends_and_no_gaps),
        cmocka_unit_test(colours_mix_as_described),
        cmocka_unit_test(a_clear_background_gives_straight_alpha),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
