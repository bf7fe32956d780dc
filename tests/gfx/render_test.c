/* Every painter against the reference, to the bit. */
#include <stdlib.h>

#include "base/random.h"
#include "gfx/painter.h"
#include "support/reference.h"
#include "support/test.h"

constexpr int GUARD = 19;
constexpr int MOST_ART = 80;
constexpr int MOST_DRAWS = 24;

constexpr Colour GUARD_COLOUR = 0x5aa5c33c;
constexpr Colour DUSK = 0xff203050;
constexpr ScreenRect NO_CLIP = {-9999, -9999, 99999, 99999};

/* Clear above a wandering skyline, `kind` within a stripe under it, and opaque below, so that
 * there is something to skip and something to hide behind. */
static Image *random_image(Random *random, ImageKind kind, int width, int height)
{
    Colour pixels[MOST_ART * MOST_ART];
    int skyline = random_int(random, 0, height / 2);
    const int stripe = random_int(random, 1, height);
    for (int x = 0; x < width; x++, skyline += random_int(random, -1, 1)) {
        for (int y = 0; y < height; y++) {
            unsigned alpha =
                kind == IMAGE_CUT_OUT ? random_next(random) % 2 * 255 : random_next(random) % 256;
            if (kind == IMAGE_OPAQUE || y >= skyline + stripe)
                alpha = 255;
            else if (y < skyline)
                alpha = 0;
            pixels[y * width + x] = colour_with_alpha(random_next(random), kind ? alpha : 0);
        }
    }
    return image_create(pixels, width, height, width);
}

/* A frame with guard pixels on all four sides. */
static Frame frame_in(Colour *buffer, size_t count, int width, int height, int pitch)
{
    for (size_t i = 0; i < count; i++)
        buffer[i] = GUARD_COLOUR;
    return (Frame){buffer + pitch + GUARD, width, height, pitch};
}

static void check(int width, int height, Colour background, const ReferenceDraw *draws, int count)
{
    const int pitch = width + GUARD;
    const size_t size = (size_t)pitch * (size_t)(height + 2) + GUARD;
    Colour *expected = malloc(size * sizeof(Colour));
    Colour *seen = malloc(size * sizeof(Colour));
    reference_render(frame_in(expected, size, width, height, pitch), background, draws, count);

    Scene *scene = scene_create();
    scene_begin(scene, width, height, background);
    for (int i = 0; i < count; i++) {
        scene_clip(scene, draws[i].clip);
        if (draws[i].image)
            scene_draw(scene, draws[i].image, draws[i].to, draws[i].style);
        else
            scene_fill(scene, draws[i].to, draws[i].style.tint);
    }
    for (int rank = 0; painter_available(rank); rank++) {
        scene_use_painter(scene, painter_available(rank));
        assert_true(scene_render(scene, frame_in(seen, size, width, height, pitch)));
        for (int i = 0; i < (int)size; i++)
            if (seen[i] != expected[i])
                fail_msg("%s: (%d, %d) of %dx%d is %08x, not %08x", painter_available(rank)->name,
                         i % pitch - GUARD, i / pitch - 1, width, height, seen[i], expected[i]);
    }
    scene_free(scene);
    free(seen);
    free(expected);
}

/* Slides the image in over one corner and out over the opposite one, by way of every offset at
 * each of the four sides. */
static void check_every_offset(const Image *image, int scale, Style style)
{
    constexpr int WIDTH = 37;
    constexpr int HEIGHT = 6;
    const int w = image_width(image) * scale;
    const int h = image_height(image) * scale;
    for (int x = -w; x <= WIDTH; x++) {
        const ScreenRect to = {x, (x + w) % (h + HEIGHT + 1) - h, w, h};
        check(WIDTH, HEIGHT, DUSK, &(ReferenceDraw){image, to, NO_CLIP, style}, 1);
    }
}

TEST(every_kind_and_flip_is_right_at_every_clip_offset)
{
    Random random = {1};
    for (ImageKind kind = IMAGE_EMPTY; kind <= IMAGE_TRANSLUCENT; kind++) {
        Image *image = random_image(&random, kind, 17, 7);
        assert_int_equal(image_kind(image), kind);
        for (unsigned flip = 0; flip <= (FLIP_X | FLIP_Y | FLIP_DIAGONAL); flip++)
            for (int scale = 1; scale <= 3; scale++)
                check_every_offset(image, scale, (Style){.flip = flip});
        check_every_offset(image, 2, (Style){.fade = 100, .tint = 0xf080c0ff});
        check_every_offset(image, 2, (Style){.glow = true});
        image_free(image);
    }
}

static bool one_in(Random *random, int chances)
{
    return random_int(random, 1, chances) == 1;
}

static ScreenRect random_rect(Random *random, int width, int height)
{
    return (ScreenRect){random_int(random, -width / 2, width),
                        random_int(random, -height / 2, height), random_int(random, 1, width * 2),
                        random_int(random, 1, height * 2)};
}

static Style random_style(Random *random)
{
    return (Style){
        .flip = one_in(random, 2) ? random_next(random) % 8 : 0,
        .fade = one_in(random, 8) ? (uint8_t)random_next(random) : 0,
        .glow = one_in(random, 10),
        .tint =
            one_in(random, 6) ? random_next(random) | (one_in(random, 2) ? COLOUR_BLACK : 0) : 0,
        .angle = one_in(random, 16) ? (float)random_int(random, -30, 30) * 15 : 0,
    };
}

static void check_random_scene(Random *random, int width, int height)
{
    Image *images[MOST_DRAWS] = {};
    ReferenceDraw draws[MOST_DRAWS];
    const int count = random_int(random, 0, MOST_DRAWS);
    for (int i = 0; i < count; i++) {
        ScreenRect to = random_rect(random, width, height);
        if (i > 0 && one_in(random, 2)) { /* Side by side, as tiles are. */
            to = draws[i - 1].to;
            to.x += to.w;
        }
        const int scale = random_int(random, 1, 8);
        const bool whole = one_in(random, 2) && scale <= int_min(to.w, to.h);
        const int w = int_min(whole ? to.w / scale : random_int(random, 1, MOST_ART), MOST_ART);
        const int h = int_min(whole ? to.h / scale : random_int(random, 1, MOST_ART), MOST_ART);
        if (whole)
            to = (ScreenRect){to.x, to.y, w * scale, h * scale};
        Style style = random_style(random);
        if (one_in(random, 8))
            style = (Style){.tint = style.tint};
        else
            images[i] =
                random_image(random, (ImageKind)random_int(random, 0, IMAGE_TRANSLUCENT), w, h);
        const ScreenRect clip = one_in(random, 6) ? random_rect(random, width, height) : NO_CLIP;
        draws[i] = (ReferenceDraw){images[i], to, clip, style};
    }
    const Colour backgrounds[] = {DUSK, DUSK, COLOUR_CLEAR, random_next(random)};
    check(width, height, backgrounds[random_next(random) % 4], draws, count);
    for (int i = 0; i < count; i++)
        image_free(images[i]);
}

TEST(random_scenes_are_right)
{
    Random random = {2};
    for (int i = 0; i < 150; i++) {
        const int width = random_int(&random, 1, 130);
        check_random_scene(&random, width, random_int(&random, 1, 150));
    }
}

TEST(very_wide_and_very_tall_scenes_are_right)
{
    Random random = {3};
    for (int i = 0; i < 2; i++) {
        check_random_scene(&random, 17000, 2);
        check_random_scene(&random, 2, 17000);
    }
}

TEST(a_huge_stretch_is_right_where_two_rows_meet)
{
    constexpr int ROWS = 9;
    Random random = {4};
    Image *image = random_image(&random, IMAGE_CUT_OUT, 40, ROWS);
    const int repeat = INT32_MAX / ROWS;
    for (int row = 0; row <= ROWS; row++) {
        const ScreenRect to = {0, 99 - row * repeat, 40, ROWS * repeat};
        check(40, 200, DUSK, &(ReferenceDraw){image, to, NO_CLIP, {}}, 1);
    }
    image_free(image);
}

TEST(a_huge_stretch_that_is_not_whole_still_shows)
{
    const Colour pixels[] = {COLOUR_WHITE, COLOUR_CLEAR, COLOUR_CLEAR, COLOUR_WHITE};
    Image *image = image_create(pixels, 2, 2, 2);
    for (unsigned flip = 0; flip <= (FLIP_X | FLIP_Y); flip++)
        for (int width = 2; width <= 512; width *= 4) {
            const ScreenRect to = {0, -7, width, INT32_MAX};
            check(300, 9, DUSK, &(ReferenceDraw){image, to, NO_CLIP, {.flip = flip}}, 1);
        }
    image_free(image);
}

/* Each painter picks its way to fetch art by the stretch, so try those on both sides of a limit. */
TEST(every_width_up_to_four_times_is_right)
{
    constexpr int ART = 21;
    Random random = {5};
    Image *image = random_image(&random, IMAGE_CUT_OUT, ART, 3);
    for (int width = 1; width <= 4 * ART; width++)
        for (unsigned flip = 0; flip <= FLIP_X; flip++)
            for (int x = -3; x <= 0; x++)
                check(4 * ART, 5, DUSK,
                      &(ReferenceDraw){image, {x, 0, width, 5}, NO_CLIP, {.flip = flip}}, 1);
    image_free(image);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_and_flip_is_right_at_every_clip_offset),
        cmocka_unit_test(random_scenes_are_right),
        cmocka_unit_test(very_wide_and_very_tall_scenes_are_right),
        cmocka_unit_test(a_huge_stretch_is_right_where_two_rows_meet),
        cmocka_unit_test(a_huge_stretch_that_is_not_whole_still_shows),
        cmocka_unit_test(every_width_up_to_four_times_is_right),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
