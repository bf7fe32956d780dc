#include "screens/menu.h"

#include "support/pilot.h"
#include "support/test.h"

static void open_controls(Pilot *pilot)
{
    pilot_open(pilot);
    pilot_start(pilot, nullptr, (AppOptions){});
    pilot_choose(pilot, "Options");
    pilot_choose(pilot, "Controls");
}

TEST(choices_are_saved_and_flags_are_not)
{
    Pilot pilot;
    pilot_open(&pilot);
    pilot_start(&pilot, "a.lvl",
                (AppOptions){.scale = 5, .fullscreen = true, .camera.style = CAMERA_LOCK});
    assert_int_equal(game_setting(pilot.game, SETTING_SCALE), 5);
    pilot_tap(&pilot, KEY_ESCAPE);
    pilot_choose(&pilot, "Options");
    pilot_tap(&pilot, KEY_LEFT, KEY_LEFT);
    pilot_choose(&pilot, "Screen shake");
    pilot_tap(&pilot, KEY_ESCAPE, KEY_ESCAPE);
    assert_true(pilot_play(&pilot)->venue->stage->camera.options.no_shake);

    pilot_start(&pilot, nullptr, (AppOptions){});
    Settings wanted = settings_standard();
    wanted.values[SETTING_MUSIC] -= 20;
    wanted.values[SETTING_SHAKE] = false;
    assert_memory_equal(pilot.game->settings.values, wanted.values, sizeof wanted.values);
    pilot_close(&pilot);
}

TEST(a_rebound_control_works_and_shows_in_prompts)
{
    static const Control CONTROLS[] = {KEY_K, PAD_RIGHT_TRIGGER};
    Pilot pilot;
    open_controls(&pilot);
    for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
        pilot_choose(&pilot, "Jump");
        pilot_tap(&pilot, CONTROLS[i]);
    }
    for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
        pilot_start(&pilot, "a.lvl", (AppOptions){});
        pilot_hold(&pilot, CONTROLS[i], 3);
        assert_int_equal(pilot_world(&pilot)->player.state, PLAYER_IN_AIR);
        assert_int_equal(game_control(pilot.game, ACTION_JUMP), CONTROLS[i]);
    }
    pilot_close(&pilot);
}

TEST(escape_or_waiting_cancels_a_rebinding)
{
    Pilot pilot;
    open_controls(&pilot);
    pilot_tap(&pilot, KEY_ENTER, KEY_ESCAPE, PAD_A);
    pilot_wait(&pilot, 5 * TICKS_PER_SECOND);
    pilot_tap(&pilot, KEY_K);
    assert_screen(&pilot, "Controls");
    assert_memory_equal(&pilot.game->settings.bindings, &DEFAULT_BINDINGS, sizeof(Bindings));
    pilot_close(&pilot);
}

TEST(menus_work_whatever_is_rebound)
{
    Pilot pilot;
    open_controls(&pilot);
    pilot_choose(&pilot, "Restart");
    pilot_tap(&pilot, KEY_ENTER);
    pilot_choose(&pilot, "Pause");
    pilot_tap(&pilot, KEY_DOWN);
    pilot_choose(&pilot, "Reset keys and buttons");
    assert_memory_equal(&pilot.game->settings.bindings, &DEFAULT_BINDINGS, sizeof(Bindings));
    pilot_close(&pilot);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(choices_are_saved_and_flags_are_not),
        cmocka_unit_test(a_rebound_control_works_and_shows_in_prompts),
        cmocka_unit_test(escape_or_waiting_cancels_a_rebinding),
        cmocka_unit_test(menus_work_whatever_is_rebound),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
