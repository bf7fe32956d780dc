#include "screens/screens.h"

#include "support/pilot.h"
#include "support/test.h"

constexpr int LENGTH = 600;

static void note_world(void *context, const Stage *stage)
{
    *(World *)context = stage->world;
}

TEST(a_replay_can_be_paused_hurried_and_sought_in)
{
    Pilot pilot;
    pilot_open(&pilot);
    pilot_start(&pilot, "b.lvl", (AppOptions){});
    pilot_hold(&pilot, KEY_RIGHT, LENGTH);
    const Hash end = world_hash(pilot_world(&pilot));
    Replay replay = pilot_play(&pilot)->run.replay;
    pilot_play(&pilot)->run.replay = (Replay){};

    World seen;
    pilot_start(&pilot, "b.lvl",
                (AppOptions){.replay = &replay, .on_tick = note_world, .context = &seen});
    pilot_send(&pilot, (WindowEvent){.kind = WINDOW_FOCUS_LOST});
    pilot_wait(&pilot, 10);
    pilot_tap(&pilot, KEY_SPACE);
    pilot_wait(&pilot, 10);
    assert_int_equal(seen.tick, 10);
    assert_true(game_is_asleep(pilot.game));

    pilot_tap(&pilot, KEY_X, KEY_RIGHT, KEY_RIGHT, KEY_LEFT, KEY_SPACE);
    assert_int_equal(seen.tick, 10 + 1 + 2 * TICKS_PER_SECOND + 1);
    pilot_tap(&pilot, KEY_UP, KEY_UP);
    assert_int_equal(seen.tick, 132 + 2 + 4);
    pilot_wait(&pilot, LENGTH / 4);
    assert_int_equal(world_hash(&seen), end);

    pilot_tap(&pilot, KEY_DOWN, KEY_DOWN, KEY_DOWN, KEY_SPACE);
    assert_int_equal(seen.tick, 1);
    assert_int_equal(pilot.game->stack.top->speed, 50);
    pilot_close(&pilot);
    replay_free(&replay);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_can_be_paused_hurried_and_sought_in),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
