#include "sim/timeline.h"

#include "base/random.h"
#include "support/play.h"
#include "support/test.h"

/* Long enough for the keyframes to be thinned twice. */
constexpr int TICKS = 30000;

TEST(any_moment_comes_back_after_thinning_and_cuts)
{
    Level level = level_from_text("..o...o...\n.P..x..%%.\n######.###\n");
    Hash *hashes = test_malloc((TICKS + 1) * sizeof *hashes);
    Timeline timeline = {};
    Random random = {1};
    World world;
    world_start(&world, &level, STANDARD_RULES);
    assert_true(timeline_start(&timeline, &world));
    hashes[0] = world_hash(&world);

    for (Input input = 0; timeline.length < TICKS;) {
        if (random_int(&random, 0, 9) == 0)
            input = (Input)random_int(&random, 0, (1 << BUTTON_COUNT) - 1);
        world_step(&world, &level, input);
        assert_true(timeline_add(&timeline, input, &world));
        hashes[timeline.length] = world_hash(&world);
        if (random_int(&random, 0, 1999) == 0) {
            timeline_cut(&timeline, int_max(0, timeline.length - random_int(&random, 0, 900)));
            timeline_seek(&timeline, &level, timeline.length, &world);
            assert_int_equal(world_hash(&world), hashes[timeline.length]);
        }
    }
    assert_true(world.deaths > 0);
    for (int moment = 0; moment <= TICKS; moment += TICKS / 48) {
        timeline_seek(&timeline, &level, moment, &world);
        assert_int_equal(world_hash(&world), hashes[moment]);
    }
    timeline_free(&timeline);
    test_free(hashes);
    level_free(&level);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_moment_comes_back_after_thinning_and_cuts),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
