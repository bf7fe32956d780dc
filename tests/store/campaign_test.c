#include "store/campaign.h"

#include <stdio.h>

#include "base/numbers.h"
#include "support/scratch.h"
#include "support/test.h"

static bool parse(Campaign *campaign, const char *text, Error *error)
{
    char copy[4096];
    const size_t size = (size_t)snprintf(copy, sizeof copy, "%s", text);
    return campaign_parse(campaign, (Bytes){copy, size}, "levels/campaign.txt", error);
}

TEST(worlds_hold_the_levels_that_follow_them)
{
    Campaign campaign;
    Error error;
    assert_true(parse(&campaign,
                      "\xEF\xBB\xBF; note\r\nWorld : Meadow \r\n a/one.lvl\r\n\r\na/two b.lvl\r\n"
                      "world: Empty\r\nworld: Caves\r\nb/one.lvl",
                      &error));
    assert_int_equal(campaign.world_count, 2);
    assert_string_equal(campaign.worlds[0].name, "Meadow");
    assert_string_equal(campaign.worlds[1].name, "Caves");
    assert_int_equal(campaign.worlds[0].count, 2);
    assert_int_equal(campaign.worlds[1].first, 2);
    assert_int_equal(campaign.levels[2].world, 1);
    assert_int_equal(campaign_find(&campaign, "a/two b.lvl"), 1);
    assert_int_equal(campaign_find(&campaign, "a"), NOT_IN_CAMPAIGN);

    Path path;
    assert_true(campaign_path(&campaign, 2, &path, &error));
    assert_string_equal(path.text, "levels/b/one.lvl");
}

TEST(a_bad_list_names_its_line_and_leaves_no_levels)
{
    static const char *const CASES[][2] = {
        {"a.lvl\na.lvl\n", "levels/campaign.txt:2: 'a.lvl' is listed twice"},
        {"a.lvl\nwrold: X\n", "levels/campaign.txt:2: expected 'world: NAME' or a level's path"},
        {"world: X\n", "levels/campaign.txt: it lists no level"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Campaign campaign;
        Error error;
        assert_false(parse(&campaign, CASES[i][0], &error));
        assert_string_equal(error.text, CASES[i][1]);
        assert_int_equal(campaign.level_count, 0);
    }
}

TEST(a_list_past_a_limit_is_refused)
{
    static const char *const CASES[][2] = {{"", "128 levels"}, {"world: W\n", "16 worlds"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char text[4096] = "";
        for (int level = 0; level <= CAMPAIGN_LEVEL_LIMIT; level++)
            sprintf(text + strlen(text), "%s%d.lvl\n", CASES[i][0], level);
        Campaign campaign;
        Error error;
        assert_false(parse(&campaign, text, &error));
        assert_contains(error.text, CASES[i][1]);
    }
}

TEST(a_level_is_found_by_any_path_to_its_file)
{
    const Path folder = scratch_open();
    const Path list = scratch_write(&folder, "campaign.txt", "a.lvl\nb.lvl\n");
    const Path spelled = scratch_write(&folder, "./b.lvl", "P\n");
    const Path other = scratch_write(&folder, "c.lvl", "P\n");
    Campaign campaign;
    Error error;
    assert_true(campaign_load(&campaign, list.text, &error));
    assert_int_equal(campaign_find_file(&campaign, spelled.text), 1);
    assert_int_equal(campaign_find_file(&campaign, other.text), NOT_IN_CAMPAIGN);
    scratch_close(&folder);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(worlds_hold_the_levels_that_follow_them),
        cmocka_unit_test(a_bad_list_names_its_line_and_leaves_no_levels),
        cmocka_unit_test(a_list_past_a_limit_is_refused),
        cmocka_unit_test(a_level_is_found_by_any_path_to_its_file),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
