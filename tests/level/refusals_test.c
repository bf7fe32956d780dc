/* What is ambiguous, or past a limit, is refused with its place and its cause. */
#include <stdlib.h>

#include "level/load.h"
#include "support/play.h"
#include "support/test.h"

TEST(each_mistake_is_named_at_its_line_and_column)
{
    static const struct {
        const char *text, *message;
    } CASES[] = {
        {"", "test.lvl:1:1: no grid"},
        {"name: a\n---\n", "test.lvl:2:1: no grid"},
        {"P..\n#\t#", "test.lvl:2:2: a tab in the grid"},
        {"; note\r\n\r\nP.?", "test.lvl:3:3: unknown glyph '?'"},
        {"P.\xE2\x96\x88", "test.lvl:1:3: unknown glyph U+2588"},
        {"P\xC2\xA0?", "test.lvl:1:3: unknown glyph '?'"},
        {"My level\nP.G", "test.lvl:1:2: unknown glyph 'y'; if this line is a title"},
        {"  o o\n -----\nP.G", "test.lvl:1:3: a row of the grid stands above the '---'"},
        {"P.5", "test.lvl:1:3: unknown glyph '5': a digit belongs"},
        {"P.M.--", "test.lvl:1:5: the track '-' leads to no platform"},
        {"...\n###", "test.lvl:1:1: the grid has no start 'P'"},
        {"P..\n..p", "test.lvl:2:3: a second start 'P'; the first is on line 1"},
        {"nmae: a\n---\nP", "test.lvl:1:1: unknown key 'nmae'"},
        {"name: a\n  Colour : red\nP", "test.lvl:2:3: unknown key 'Colour'"},
        {"name: a\ntheme caves\n---\nP", "test.lvl:2:1: expected 'key: value'"},
        {"theme caves\nname: a\n---\nP", "test.lvl:1:1: expected 'key: value'"},
        {"cell=8\n---\nP", "test.lvl:1:1: expected 'key: value'"},
        {"cell: 8\nCELL: 16\nP", "test.lvl:2:1: 'CELL' is already set on line 1"},
        {"cell: 12\nP", "test.lvl:1:7: cell: '12' is not one of: 16, 8"},
        {"par: 1,5\nP", "test.lvl:1:6: par: expected a number from 0 to 3600"},
        {"coin: 9,0\nP", "test.lvl:1:7: the coin lies outside the level's 1x1 cells"},
        {"coin: here\nP", "test.lvl:1:7: the coin's cell: expected two numbers"},
        {"coin: 0,0 speed=1\nP", "'speed' is not an option of a coin"},
        {"coin: 0,0 to=1,0\nP.", "a coin cannot follow a path"},
        {"sign: 0,0 text=Two words\nP", "put text with spaces in \"quotes\""},
        {"sign: 0,0 text=\"Two words\nP", "a quote is not closed"},
        {"moth: 0,0 speed=9\nP", "speed: expected a number from 0.05 to 4"},
        {"moth: 0,0 speed=1 speed=2\nP", "'speed' is given twice"},
        {"beetle: 0,0 facing=up\nP", "'up' is not one of: right, left"},
        {"door: 1,0 size=0x1\nP.", "the door has no size"},
        {"platform: 1,0 size=4x1\nPMM...", "takes its size from its glyphs"},
        {"moth: 0,0 to=257,0\nP", "past the limit of 4096 units"},
        {"cell: 8\n#####\n#####\n##P##\n#####", "the start at cell 2,2 has no room"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Error error = level_refusal(CASES[i].text);
        assert_contains(error.text, CASES[i].message);
    }
}

TEST(utf16_is_named_with_or_without_its_mark)
{
    char marked[] = "\xFF\xFEP\0\n\0#\0";
    char bare[] = "\0P\0\n\0#";
    const Bytes files[] = {{marked, sizeof marked - 1}, {bare, sizeof bare - 1}};
    for (int i = 0; i < COUNT_OF(files); i++) {
        Level level;
        Error error;
        assert_false(level_parse(&level, &(LevelFile){.path = "f", .bytes = files[i]}, &error));
        assert_contains(error.text, "f:1:");
        assert_contains(error.text, "UTF-16");
    }
}

TEST(each_limit_can_be_reached_and_one_more_is_refused_by_name)
{
    static const struct {
        const char *head, *middle;
        int most;
        const char *tail, *message;
    } LIMITS[] = {
        {"P", ".", 65535, "", "65,536 on a side"},
        {"P\n", ".\n", 65535, "", "65,536 on a side"},
        {"P", "\n", 131072, "", "limit of 131,072 lines"},
        {"P", "o", 8192, "", "limit of 8192 things"},
        {"", "coin: 0,0\n", 8192, "P", "limit of 8192 things"},
        {"", "coin: 1,0\n", 10000, "Po", "limit of 10000 lines"},
        {"", "zone: 0,0\n", 1024, "P", "limit of 1024"},
        {"name: ", "a", 255, "\nP", "limit of 255 bytes"},
        {"sign: 0,0 text=", "a", 240, "\nP", "limit of 240 bytes"},
        {"par: ", "0", 1995, "\nP", "limit of 2000 bytes"},
        {"moth: 0,0", " to=1,0", 64, "\nP", "limit of 64 points"},
        {"PM", "-", 256, "", "limit of 4096 units"},
    };
    for (int i = 0; i < COUNT_OF(LIMITS); i++) {
        char *text =
            text_repeated(LIMITS[i].head, LIMITS[i].middle, LIMITS[i].most, LIMITS[i].tail);
        Level level = level_from_text(text);
        level_free(&level);
        free(text);
        text = text_repeated(LIMITS[i].head, LIMITS[i].middle, LIMITS[i].most + 1, LIMITS[i].tail);
        const Error error = level_refusal(text);
        assert_contains(error.text, LIMITS[i].message);
        free(text);
    }
}

TEST(sixteen_million_cells_load_and_a_row_more_does_not)
{
    char *top = text_repeated("P", ".", 3999, "\n");
    char *text = text_repeated(top, "#\n", 4000, "");
    const Error error = level_refusal(text);
    assert_contains(error.text, "4000x4001 cells is past the limit of 16 million cells");
    text[strlen(text) - 2] = '\0';
    Level level = level_from_text(text);
    assert_int_equal(level.width * level.height, 16'000'000);
    level_free(&level);
    free(text);
    free(top);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_is_named_at_its_line_and_column),
        cmocka_unit_test(utf16_is_named_with_or_without_its_mark),
        cmocka_unit_test(each_limit_can_be_reached_and_one_more_is_refused_by_name),
        cmocka_unit_test(sixteen_million_cells_load_and_a_row_more_does_not),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
