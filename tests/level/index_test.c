#include "support/play.h"
#include "support/random_level.h"
#include "support/test.h"

TEST(the_index_finds_what_a_scan_of_all_things_finds)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        Random random = {seed};
        char text[RANDOM_LEVEL_SIZE];
        random_level(&random, text);
        Level level = level_from_text(text);
        for (int query = 0; query < 200; query++) {
            const Box area = {random_int(&random, -200, 1000), random_int(&random, -200, 1000),
                              random_int(&random, 1, 400), random_int(&random, 1, 400)};
            ThingList found;
            level_things_near(&level, area, &found);
            int count = 0;
            for (int id = 0; id < level.thing_count; id++)
                if (box_overlaps(level.things[id].reach, area))
                    assert_int_equal(found.ids[count++], id);
            assert_int_equal(found.count, count);
        }
        level_free(&level);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_index_finds_what_a_scan_of_all_things_finds),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
