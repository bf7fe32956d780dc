#include "base/numbers.h"
#include "gfx/image.h"
#include "support/test.h"

constexpr Colour RED = 0xffff0000;
constexpr Colour MIST = 0x80ffffff;
constexpr Colour UNSEEN = 0x00123456;

static Image *sheet()
{
    const Colour pixels[] = {
        RED, RED, UNSEEN, 0,    1, /* The last of each row is padding. */
        RED, RED, 0,      MIST, 1,
    };
    return image_create(pixels, 4, 2, 5);
}

static ImageKind kind_of_part(int x, int y, int w, int h)
{
    Image *whole = sheet();
    Image *part = image_cut(whole, x, y, w, h);
    const ImageKind kind = image_kind(part);
    image_free(part);
    image_free(whole);
    return kind;
}

TEST(pixels_come_back_as_they_went_in)
{
    Image *image = sheet();
    assert_int_equal(image_width(image), 4);
    assert_int_equal(image_height(image), 2);
    assert_int_equal(image_pixel(image, 0, 1), RED);
    assert_int_equal(image_pixel(image, 3, 1), MIST);
    assert_int_equal(image_pixel(image, 4, 0), COLOUR_CLEAR);
    assert_int_equal(image_pixel(image, 0, -1), COLOUR_CLEAR);
    image_free(image);
}

TEST(each_part_has_its_own_kind)
{
    assert_int_equal(kind_of_part(0, 0, 2, 2), IMAGE_OPAQUE);
    assert_int_equal(kind_of_part(0, 0, 3, 2), IMAGE_CUT_OUT);
    assert_int_equal(kind_of_part(2, 0, 2, 1), IMAGE_EMPTY);
    assert_int_equal(kind_of_part(0, 0, 4, 2), IMAGE_TRANSLUCENT);
    assert_int_equal(kind_of_part(0, 0, 0, 2), IMAGE_EMPTY);
    assert_int_equal(kind_of_part(0, 0, -3, -3), IMAGE_EMPTY);
    assert_int_equal(kind_of_part(INT32_MAX, INT32_MIN, 2, 2), IMAGE_EMPTY);
}

TEST(a_part_is_clear_beyond_the_edge_and_outlives_the_whole)
{
    Image *whole = sheet();
    Image *part = image_cut(whole, -1, 1, 6, 2);
    image_free(whole);
    const Colour expected[] = {0, RED, RED, 0, MIST, 0};
    for (int x = 0; x < COUNT_OF(expected); x++) {
        assert_int_equal(image_pixel(part, x, 0), expected[x]);
        assert_int_equal(image_pixel(part, x, 1), COLOUR_CLEAR);
    }
    image_free(part);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pixels_come_back_as_they_went_in),
        cmocka_unit_test(each_part_has_its_own_kind),
        cmocka_unit_test(a_part_is_clear_beyond_the_edge_and_outlives_the_whole),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
