#include "base/text.h"
#include "support/test.h"

TEST(every_line_ending_gives_the_same_lines)
{
    char text[] = "\xEF\xBB\xBFone\r\ntwo\rthree\n\nfive";
    Lines lines;
    Error error;
    assert_true(lines_open(&lines, text, sizeof text - 1, "f", &error));
    const char *const expected[] = {"one", "two", "three", "", "five"};
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_string_equal(lines_next(&lines), expected[i]);
    assert_int_equal(lines.number, 5);
    assert_null(lines_next(&lines));
}

TEST(quotes_keep_a_word_together)
{
    char text[] = "  a  text=\"b c\" d";
    char *rest = text;
    assert_string_equal(text_next_word(&rest), "a");
    assert_string_equal(text_next_word(&rest), "text=b c");
    assert_string_equal(text_next_word(&rest), "d");
    assert_null(text_next_word(&rest));
}

TEST(numbers_are_whole_texts_within_range)
{
    Error error;
    int whole;
    assert_true(parse_int(" 12 ", 0, 12, &whole, &error));
    assert_int_equal(whole, 12);
    const char *const bad[] = {"", "13", "1.5", "1 2", "nan", "inf", "3a"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(parse_int(bad[i], 0, 12, &whole, &error));

    WorldPoint pair;
    assert_true(parse_pair("0x4.5", 10, &pair, &error));
    assert_true(pair.x == 0 && pair.y == 4.5);
    assert_false(parse_pair("3", 10, &pair, &error));
}

TEST(characters_decode_and_stray_bytes_are_replaced)
{
    const char *text = "a\xC3\xA9\xE7\x81\xAB\xE7z";
    const unsigned expected[] = {'a', 0xE9, 0x706B, 0xFFFD, 'z'};
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(text_next_character(&text), expected[i]);
}

TEST(an_error_is_one_line_of_plain_text)
{
    Error error;
    error_set(&error, "%s", "a\n\x1b%n");
    error_prefix(&error, "file:%d", 3);
    assert_string_equal(error.text, "file:3: a??%n");
}

TEST(a_copy_fits_whole_or_names_the_limit)
{
    char to[4] = "";
    Error error;
    assert_true(text_copy(to, sizeof to, "abc", &error));
    assert_false(text_copy(to, sizeof to, "wxyz", &error));
    assert_string_equal(to, "abc");
    assert_string_equal(error.text, "longer than the limit of 3 bytes");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_ending_gives_the_same_lines),
        cmocka_unit_test(quotes_keep_a_word_together),
        cmocka_unit_test(numbers_are_whole_texts_within_range),
        cmocka_unit_test(characters_decode_and_stray_bytes_are_replaced),
        cmocka_unit_test(an_error_is_one_line_of_plain_text),
        cmocka_unit_test(a_copy_fits_whole_or_names_the_limit),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
