#include "store/progress.h"

#include <stdio.h>

#include "base/numbers.h"
#include "support/test.h"

static const Record FINISHED = {.state = LEVEL_FINISHED};

static Campaign campaign_of(const char *list)
{
    char text[256];
    const size_t size = (size_t)snprintf(text, sizeof text, "%s", list);
    Campaign campaign;
    Error error;
    assert_true(campaign_parse(&campaign, (Bytes){text, size}, "list", &error));
    return campaign;
}

static void improve(Progress *progress, const char *key, Record record)
{
    Error error;
    assert_true(progress_improve(progress, key, record, &error));
}

static void assert_record(Record record, Record wanted)
{
    assert_memory_equal(&record, &wanted, sizeof record);
}

TEST(a_version_1_file_opens)
{
    const Store store = {{"tests/store/version-1"}, &REAL_DISK};
    Progress progress = {};
    Error error;
    assert_true(progress_load(&progress, &store, &error));
    assert_string_equal(progress.last, "meadow/third.lvl");
    assert_record(progress_record(&progress, "meadow/first.lvl"),
                  (Record){LEVEL_FINISHED, 2113, 18, 1, 4});
    assert_record(progress_record(&progress, "meadow/second try.lvl"),
                  (Record){LEVEL_SKIPPED, 0, 0, 0, 31});
}

TEST(a_file_cut_anywhere_is_refused_and_changes_nothing)
{
    Bytes whole;
    Error error;
    assert_true(file_read(&whole, "tests/store/version-1/progress.txt", 1, &error));
    for (size_t size = 0; size < whole.size - 1; size++) {
        char text[512] = "";
        memcpy(text, whole.data, size);
        Progress progress = {};
        assert_false(progress_parse(&progress, (Bytes){text, size}, "p", &error));
        assert_contains(error.text, "damaged");
        assert_int_equal(progress.count, 0);
    }
    bytes_free(&whole);
}

TEST(each_figure_only_improves)
{
    Progress progress = {};
    improve(&progress, "a", (Record){LEVEL_FINISHED, 900, 3, 1, 2});
    improve(&progress, "a", (Record){LEVEL_SKIPPED, 0, 7, 0, 5});
    improve(&progress, "a", (Record){LEVEL_FINISHED, 950, 1, 0, 0});
    assert_record(progress_record(&progress, "a"), (Record){LEVEL_FINISHED, 900, 7, 1, 5});
    improve(&progress, "a", (Record){.best_ticks = 899});
    assert_int_equal(progress_record(&progress, "a").best_ticks, 899);
}

TEST(adding_or_moving_levels_shuts_none)
{
    Progress progress = {};
    Campaign campaign = campaign_of("a\nb\nc\nd\n");
    assert_true(progress_is_open(&progress, &campaign, 0));
    assert_false(progress_is_open(&progress, &campaign, 1));

    improve(&progress, "a", FINISHED);
    improve(&progress, "b", (Record){.state = LEVEL_SKIPPED});
    assert_true(progress_is_open(&progress, &campaign, 2));
    assert_false(progress_is_open(&progress, &campaign, 3));
    assert_int_equal(progress_current(&progress, &campaign), 2);

    campaign = campaign_of("b\nnew\nnewer\na\nc\nd\n");
    for (int level = 0; level < campaign.level_count; level++)
        assert_int_equal(progress_is_open(&progress, &campaign, level), level < 5);
    assert_int_equal(progress_current(&progress, &campaign), 1);
    strcpy(progress.last, "c");
    assert_int_equal(progress_current(&progress, &campaign), 4);
}

TEST(medals_follow_from_par)
{
    static const int CASES[][2] = {
        {0, MEDAL_NONE},      {1800, MEDAL_GOLD},   {1801, MEDAL_SILVER}, {2340, MEDAL_SILVER},
        {2341, MEDAL_BRONZE}, {3240, MEDAL_BRONZE}, {3241, MEDAL_NONE},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(medal_for(CASES[i][0], 1800), CASES[i][1]);
    assert_int_equal(medal_ticks(MEDAL_SILVER, 1810), 2400);
    assert_int_equal(medal_for(10, 0), MEDAL_NONE);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_file_opens),
        cmocka_unit_test(a_file_cut_anywhere_is_refused_and_changes_nothing),
        cmocka_unit_test(each_figure_only_improves),
        cmocka_unit_test(adding_or_moving_levels_shuts_none),
        cmocka_unit_test(medals_follow_from_par),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
