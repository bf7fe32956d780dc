#include "store/ghost.h"

#include <inttypes.h>

#include "support/play.h"
#include "support/scratch.h"
#include "support/test.h"

static const char TRACK[] = "P....G\n######\n";

/* Waits, then runs to the goal, and offers that run. Returns its ticks. */
static int offer(const Store *store, const Level *level, int wait)
{
    World world;
    Error error;
    world_start(&world, level, STANDARD_RULES);
    Replay run = replay_begin(&world, level);
    while (!world_won(&world)) {
        const Input input = world.tick < wait ? 0 : BUTTON_RIGHT;
        world_step(&world, level, input);
        assert_true(replay_append(&run, input, &world, &error));
    }
    assert_true(ghost_offer(&run, store, level, &error));
    replay_free(&run);
    return world.tick;
}

static int ghost_ticks(const Store *store, const Level *level)
{
    Replay ghost;
    Error error;
    if (!ghost_load(&ghost, store, level, &error))
        fail_msg("%s", error.text);
    const int ticks = replay_ticks(&ghost);
    replay_free(&ghost);
    return ticks;
}

TEST(a_version_1_file_opens)
{
    Level level = level_from_text(TRACK);
    assert_int_equal(ghost_ticks(&(Store){{"tests/store/version-1"}, &REAL_DISK}, &level), 121);
    level_free(&level);
}

TEST(the_fastest_run_stays)
{
    const Store store = {scratch_open(), &REAL_DISK};
    Level level = level_from_text(TRACK);
    assert_int_equal(ghost_ticks(&store, &level), 0);
    const int first = offer(&store, &level, 10);
    offer(&store, &level, 20);
    assert_int_equal(ghost_ticks(&store, &level), first);
    offer(&store, &level, 9);
    assert_int_equal(ghost_ticks(&store, &level), first - 1);
    level_free(&level);
    scratch_close(&store.folder);
}

TEST(an_edited_level_neither_races_nor_destroys_the_old_ghost)
{
    const Store store = {scratch_open(), &REAL_DISK};
    Level level = level_from_text(TRACK);
    Level edited = level_from_text("P.G...\n######\n");
    const int ticks = offer(&store, &level, 0);
    assert_int_equal(ghost_ticks(&store, &edited), 0);
    offer(&store, &edited, 0);
    assert_int_equal(ghost_ticks(&store, &level), ticks);
    level_free(&level);
    level_free(&edited);
    scratch_close(&store.folder);
}

TEST(a_damaged_ghost_is_kept_aside)
{
    const Store store = {scratch_open(), &REAL_DISK};
    Level level = level_from_text(TRACK);
    char name[64];
    snprintf(name, sizeof name, "ghost-%016" PRIx64 ".replay", level.hash);
    scratch_write(&store.folder, name, "emberhop");
    Replay ghost;
    Error error;
    assert_false(ghost_load(&ghost, &store, &level, &error));
    assert_int_equal(replay_ticks(&ghost), 0);
    assert_contains(error.text, ".replay.kept-1");
    level_free(&level);
    scratch_close(&store.folder);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_file_opens),
        cmocka_unit_test(the_fastest_run_stays),
        cmocka_unit_test(an_edited_level_neither_races_nor_destroys_the_old_ghost),
        cmocka_unit_test(a_damaged_ghost_is_kept_aside),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
