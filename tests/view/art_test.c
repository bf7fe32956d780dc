#include "platform/image_file.h"
#include "support/scratch.h"
#include "support/test.h"
#include "view/theme_art.h"

static bool in_palette(const Image *palette, Colour colour)
{
    for (int x = 0; x < image_width(palette); x++)
        if (image_pixel(palette, x, 0) == colour)
            return true;
    return colour_alpha(colour) == 0;
}

static int count_strays(const Image *palette, const Strip strips[], int count)
{
    int strays = 0;
    for (const Strip *strip = strips; strip < strips + count; strip++) {
        for (int frame = 0; frame < strip->count; frame++) {
            const Image *image = strip->frames[frame];
            Colour last = 0;
            for (int i = 0; i < image_width(image) * image_height(image); i++) {
                const Colour colour =
                    image_pixel(image, i % image_width(image), i / image_width(image));
                strays += colour != last && !in_palette(palette, colour);
                last = colour;
            }
        }
    }
    return strays;
}

TEST(all_art_keeps_to_one_palette_of_32_colours)
{
    Error error;
    Image *palette = image_load("assets/palette.png", &error);
    Art *art = art_load("assets", &error);
    assert_true(palette && art);
    assert_int_equal(image_width(palette), 32);
    assert_int_equal(count_strays(palette, art->strips, SPRITE_COUNT), 0);
    assert_int_equal(count_strays(palette, art->ghost, PLAYER_SPRITE_COUNT), 0);
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        static const int HOURS[THEME_COUNT] = {7, 6, 6, 6, 1};
        for (int hour = 1; hour <= HOURS[theme] + 1; hour++) {
            ThemeArt world;
            assert_true(theme_art_load(&world, art, theme, hour, &error));
            assert_int_equal(world.hour, int_min(hour, HOURS[theme]));
            assert_int_equal(count_strays(palette, world.parts, PART_COUNT), 0);
            theme_art_free(&world);
        }
    }
    art_free(art);
    image_free(palette);
}

static Error strip_refusal(const char *folder, StripFile file)
{
    Strip strip;
    Error error;
    assert_false(strips_load(&strip, &file, 1, folder, &error));
    strips_free(&strip, 1);
    return error;
}

TEST(a_missing_damaged_or_resized_picture_is_named)
{
    const Path folder = scratch_open();
    scratch_write(&folder, "torn.png", "\x89PNG\r\n");
    Error error = strip_refusal(folder.text, (StripFile){"absent", 16, 16, 1});
    assert_contains(error.text, "absent.png");
    error = strip_refusal(folder.text, (StripFile){"torn", 16, 16, 1});
    assert_contains(error.text, "torn.png");
    error = strip_refusal("assets/sprites", (StripFile){"coin", 16, 16, 7});
    assert_contains(error.text, "coin.png: it is 96x16, but should hold 7 frames of 16x16");
    assert_null(art_load(folder.text, &error));
    scratch_close(&folder);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_art_keeps_to_one_palette_of_32_colours),
        cmocka_unit_test(a_missing_damaged_or_resized_picture_is_named),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
