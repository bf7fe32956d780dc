#include <stdio.h>

#include "gfx/font.h"
#include "support/test.h"

constexpr int SHEET_WIDTH = 16 * FONT_CELL_WIDTH;
constexpr int SHEET_HEIGHT = 12 * FONT_HEIGHT;

/* Each glyph is one dot in its top row: in column 0 for 'i', 7 for the box, 5 for 'é', and
 * otherwise 2. The space has none. */
static int open_font(void **state)
{
    Colour pixels[SHEET_WIDTH * SHEET_HEIGHT] = {};
    for (int cell = 1; cell < 16 * 12; cell++) {
        const int code = cell + (cell < 96 ? 0x20 : 0x40);
        const int dot = code == 'i' ? 0 : code == 0x7f ? 7 : code == 0xe9 ? 5 : 2;
        pixels[cell / 16 * FONT_HEIGHT * SHEET_WIDTH + cell % 16 * FONT_CELL_WIDTH + dot] =
            COLOUR_WHITE;
    }
    Image *sheet = image_create(pixels, SHEET_WIDTH, SHEET_HEIGHT, SHEET_WIDTH);
    *state = font_create(sheet);
    image_free(sheet);
    return 0;
}

static int close_font(void **state)
{
    font_free(*state);
    return 0;
}

/* `expected` has a bar after each line. */
static void assert_wraps(const Font *font, const char *text, int width, const char *expected)
{
    char seen[100] = "";
    for (FontLine line; font_wrap(font, &text, width, &line);)
        snprintf(seen + strlen(seen), sizeof seen - strlen(seen), "%.20s|", line.text);
    assert_string_equal(seen, expected);
}

static void glyphs_are_as_wide_as_their_ink(void **state)
{
    assert_int_equal(font_width(*state, ""), 0);
    assert_int_equal(font_width(*state, "i a"), 2 + 3 + 4);
    assert_int_equal(font_width(*state, "é"), 7);
    assert_int_equal(font_width(*state, "€\t\xff"), 3 * 9);
}

static void text_is_drawn_in_its_colour_and_scale(void **state)
{
    Colour row[12];
    const Colour gold = 0xffffc040;
    Scene *scene = scene_create();
    scene_begin(scene, COUNT_OF(row), 1, COLOUR_CLEAR);
    font_draw(*state, scene, (ScreenPoint){1, -1}, 2, gold, "ia");
    font_draw(*state, scene, (ScreenPoint){0, 0}, 2, COLOUR_CLEAR, "aaa");
    assert_true(scene_render(scene, (Frame){row, COUNT_OF(row), 1, COUNT_OF(row)}));
    const Colour expected[] = {0, gold, gold, 0, 0, 0, 0, 0, 0, gold, gold, 0};
    assert_memory_equal(row, expected, sizeof row);
    scene_free(scene);
}

static void lines_break_at_newlines_then_spaces_then_anywhere(void **state)
{
    assert_wraps(*state, "", 99, "");
    assert_wraps(*state, "aa bb cc", 19, "aa bb|cc|");
    assert_wraps(*state, "aa   bb cc", 18, "aa|bb|cc|");
    assert_wraps(*state, "a\n\n b\n", 99, "a|| b|");
    assert_wraps(*state, "abcde", 8, "ab|cd|e|");
    assert_wraps(*state, "éé", 0, "é|é|");
}

static void a_line_too_long_to_hold_breaks_between_characters(void **state)
{
    char long_text[2 * 200 + 1] = "";
    for (int i = 0; i < 200; i++)
        memcpy(long_text + 2 * i, "é", sizeof "é");
    const char *text = long_text;
    FontLine line;
    assert_true(font_wrap(*state, &text, 9999, &line));
    assert_int_equal(strlen(line.text), 254);
    assert_ptr_equal(text, long_text + 254);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glyphs_are_as_wide_as_their_ink),
        cmocka_unit_test(text_is_drawn_in_its_colour_and_scale),
        cmocka_unit_test(lines_break_at_newlines_then_spaces_then_anywhere),
        cmocka_unit_test(a_line_too_long_to_hold_breaks_between_characters),
    };
    return cmocka_run_group_tests(tests, open_font, close_font);
}
