#include <SDL_image.h>

#include "base/numbers.h"
#include "platform/disk.h"
#include "platform/image_file.h"
#include "platform/png.h"
#include "support/scratch.h"
#include "support/test.h"

TEST(a_saved_frame_loads_with_the_same_pixels)
{
    const Path folder = scratch_open();
    const Path path = scratch_write(&folder, "frame.png", "");
    Colour pixels[] = {0xff102030, 0x80ffffff, 0xdeadbeef, COLOUR_CLEAR, 0xffabcdef, 0xdeadbeef};
    Error error;
    assert_true(frame_save((Frame){pixels, 2, 2, 3}, path.text, &error));
    Image *image = image_load(path.text, &error);
    assert_true(image && image_width(image) == 2 && image_height(image) == 2);
    for (int i = 0; i < 4; i++)
        assert_int_equal(image_pixel(image, i % 2, i / 2), pixels[i / 2 * 3 + i % 2]);
    image_free(image);
    scratch_close(&folder);
}

TEST(a_picture_of_24_bits_with_padded_rows_is_converted)
{
    const Path folder = scratch_open();
    const Path path = scratch_write(&folder, "odd.bmp", "");
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 3, 2, 24, SDL_PIXELFORMAT_RGB24);
    SDL_FillRect(surface, &(SDL_Rect){2, 1, 1, 1}, SDL_MapRGB(surface->format, 1, 2, 3));
    assert_int_equal(SDL_SaveBMP(surface, path.text), 0);
    SDL_FreeSurface(surface);
    Error error;
    Image *image = image_load(path.text, &error);
    assert_int_equal(image_pixel(image, 2, 1), 0xff010203);
    assert_int_equal(image_pixel(image, 1, 1), COLOUR_BLACK);
    image_free(image);
    scratch_close(&folder);
}

TEST(the_clear_entry_of_an_indexed_picture_is_clear)
{
    Error error;
    Image *image = image_load("assets/ui/font.png", &error);
    assert_int_equal(image_kind(image), IMAGE_CUT_OUT);
    image_free(image);
}

TEST(a_bad_picture_is_named_with_its_cause)
{
    static const char HUGE_PNG[] = "\x89PNG\r\n\x1a\n"
                                   "\0\0\0\15IHDR\0\1\0\0\0\1\0\0\10\2\0\0\0\343\346\247\264"
                                   "\0\0\0\0IEND\256B\140\202";
    const struct {
        const char *bytes;
        size_t size;
        const char *message;
    } cases[] = {{"", 0, "bad.png: the file is empty"},
                 {"words", 5, "bad.png: not a picture"},
                 {HUGE_PNG, 12, "bad.png: the picture is cut short"},
                 {HUGE_PNG, sizeof HUGE_PNG - 1, "bad.png: the picture is larger than the limit"}};
    const Path folder = scratch_open();
    const Path path = scratch_write(&folder, "bad.png", "");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_true(file_replace(path.text, cases[i].bytes, cases[i].size, &error));
        assert_null(image_load(path.text, &error));
        assert_contains(error.text, cases[i].message);
    }
    scratch_close(&folder);
}

TEST(a_png_that_is_cut_anywhere_or_changed_is_refused_before_it_is_decoded)
{
    Bytes whole;
    Error error;
    PngSize size;
    assert_true(file_read(&whole, "assets/sprites/coin.png", 1, &error));
    assert_true(png_vet(&whole, &size, &error));
    for (size_t length = 8; length < whole.size; length++)
        assert_false(png_vet(&(Bytes){whole.data, length}, &size, &error));
    whole.data[whole.size - 20] ^= 1;
    assert_false(png_vet(&whole, &size, &error));
    assert_contains(error.text, "damaged");
    bytes_free(&whole);
}

TEST(a_png_loses_the_chunks_that_libpng_would_warn_of)
{
    char profiled[] = "\x89PNG\r\n\x1a\n"
                      "\0\0\0\4iCCPjunkjunk"
                      "\0\0\0\0IEND\256B\140\202";
    Bytes bytes = {profiled, sizeof profiled - 1};
    Error error;
    PngSize size;
    assert_true(png_vet(&bytes, &size, &error));
    assert_int_equal(bytes.size, 20);
    assert_memory_equal(profiled + 12, "IEND", 4);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_frame_loads_with_the_same_pixels),
        cmocka_unit_test(a_picture_of_24_bits_with_padded_rows_is_converted),
        cmocka_unit_test(the_clear_entry_of_an_indexed_picture_is_clear),
        cmocka_unit_test(a_bad_picture_is_named_with_its_cause),
        cmocka_unit_test(a_png_that_is_cut_anywhere_or_changed_is_refused_before_it_is_decoded),
        cmocka_unit_test(a_png_loses_the_chunks_that_libpng_would_warn_of),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
