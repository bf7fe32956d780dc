/* What the renderer saves itself. That its pixels are right is render_test.c's business. */
#include "gfx/cull.h"
#include "support/test.h"

constexpr int WIDTH = 320;
constexpr int HEIGHT = 180;
constexpr int TILE = 16;

constexpr Colour GREY = 0xff808080;

/* How many pixels of the background are painted behind the scene. It frees the scene. */
static int background_painted(Scene *scene)
{
    alignas(COLUMN_WIDTH * sizeof(Colour)) Colour start = 0; /* Culling only reads its address. */
    const Frame frame = {&start, WIDTH, HEIGHT, WIDTH};
    const Draw background = {.shown = {0, 0, WIDTH, HEIGHT}, .tint = GREY, .mix = MIX_COPY};
    Cull cull = {};
    assert_true(cull_find(&cull, scene_list(scene), &background, &frame));
    int pixels = 0;
    for (const Patch *patch = cull.patches; patch < cull.patches + cull.count; patch++)
        if (patch->draw == &background)
            pixels += patch->area.w * patch->area.h;
    cull_free(&cull);
    scene_free(scene);
    return pixels;
}

/* Rows of tiles right across the scene. They do not line up with the columns. */
static Scene *scene_with_rows(const int tops[], int count, Colour colour)
{
    Scene *scene = scene_create();
    scene_begin(scene, WIDTH, HEIGHT, GREY);
    for (int i = 0; i < count; i++)
        for (int x = -5; x < WIDTH; x += TILE)
            scene_fill(scene, (ScreenRect){x, tops[i], TILE, TILE}, colour);
    return scene;
}

TEST(a_ceiling_a_ledge_and_a_floor_all_hide_what_is_behind)
{
    const int tops[] = {0, 56, HEIGHT - 2 * TILE, HEIGHT - TILE};
    assert_int_equal(background_painted(scene_with_rows(tops, COUNT_OF(tops), GREY)),
                     WIDTH * (HEIGHT - COUNT_OF(tops) * TILE));
}

TEST(what_is_translucent_hides_nothing)
{
    const int tops[] = {0, 56};
    const Colour mist = colour_with_alpha(GREY, 254);
    assert_int_equal(background_painted(scene_with_rows(tops, COUNT_OF(tops), mist)),
                     WIDTH * HEIGHT);
}

TEST(a_thin_line_is_not_worth_going_round)
{
    Scene *scene = scene_with_rows(nullptr, 0, GREY);
    scene_fill(scene, (ScreenRect){0, 63, WIDTH, 2}, GREY);
    assert_int_equal(background_painted(scene), WIDTH * HEIGHT);
}

TEST(the_solid_part_of_a_large_picture_hides)
{
    constexpr int SIZE = 40;
    constexpr int SKY = 10;
    Colour pixels[SIZE * SIZE] = {};
    for (int i = SKY * SIZE; i < SIZE * SIZE; i++)
        pixels[i] = GREY;
    Image *hill = image_create(pixels, SIZE, SIZE, SIZE);
    Scene *scene = scene_with_rows(nullptr, 0, GREY);
    scene_draw(scene, hill, (ScreenRect){0, 0, WIDTH, HEIGHT}, (Style){});
    assert_int_equal(background_painted(scene), WIDTH * HEIGHT * SKY / SIZE);
    image_free(hill);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ceiling_a_ledge_and_a_floor_all_hide_what_is_behind),
        cmocka_unit_test(what_is_translucent_hides_nothing),
        cmocka_unit_test(a_thin_line_is_not_worth_going_round),
        cmocka_unit_test(the_solid_part_of_a_large_picture_hides),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
