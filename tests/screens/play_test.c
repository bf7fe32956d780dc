#include "screens/play.h"

#include "support/pilot.h"
#include "support/test.h"

static void open_on(Pilot *pilot, const char *level)
{
    pilot_open(pilot);
    pilot_start(pilot, level, (AppOptions){});
}

TEST(rewind_goes_back_through_deaths_for_more_than_ten_seconds)
{
    Pilot pilot;
    open_on(&pilot, "b.lvl");
    const Hash start = world_hash(pilot_world(&pilot));
    pilot_hold(&pilot, KEY_RIGHT, 15 * TICKS_PER_SECOND);
    assert_true(pilot_world(&pilot)->deaths > 10);
    pilot_hold(&pilot, KEY_Z, 5 * TICKS_PER_SECOND);
    assert_int_equal(world_hash(pilot_world(&pilot)), start);
    pilot_close(&pilot);
}

TEST(a_rewound_run_counts_for_progress_only)
{
    Pilot pilot;
    open_on(&pilot, "a.lvl");
    pilot_wait(&pilot, 10);
    pilot_hold(&pilot, KEY_Z, 3);
    pilot_win(&pilot);
    assert_int_equal(pilot_record(&pilot, "a.lvl").state, LEVEL_FINISHED);
    assert_int_equal(pilot_record(&pilot, "a.lvl").best_ticks, 0);
    pilot_tap(&pilot, KEY_R);
    assert_null(run_ghost(&pilot_play(&pilot)->run));
    pilot_win(&pilot);
    assert_true(pilot_record(&pilot, "a.lvl").best_ticks > 0);
    pilot_close(&pilot);
}

TEST(any_assist_for_any_part_of_a_run_spoils_its_time)
{
    static const int ASSISTS[][2] = {
        {SETTING_SPEED, 90}, {SETTING_INVINCIBLE, 1}, {SETTING_LONG_GRACE, 1}};
    Pilot pilot;
    open_on(&pilot, "a.lvl");
    for (int i = 0; i < COUNT_OF(ASSISTS); i++) {
        const Setting setting = (Setting)ASSISTS[i][0];
        game_set(pilot.game, setting, ASSISTS[i][1]);
        pilot_wait(&pilot, 1);
        game_set(pilot.game, setting, SETTING_RANGES[setting].standard);
        pilot_win(&pilot);
        assert_int_equal(pilot_record(&pilot, "a.lvl").best_ticks, 0);
        pilot_tap(&pilot, KEY_R);
    }
    pilot_close(&pilot);
}

TEST(assists_take_effect_in_the_middle_of_a_level)
{
    Pilot pilot;
    open_on(&pilot, "b.lvl");
    pilot_tap(&pilot, KEY_RIGHT, KEY_ESCAPE);
    pilot_choose(&pilot, "Assist");
    pilot_hold(&pilot, KEY_LEFT, TICKS_PER_SECOND);
    pilot_choose(&pilot, "Invincible");
    pilot_tap(&pilot, KEY_ESCAPE, KEY_ESCAPE);
    assert_int_equal(pilot.game->stack.top->speed, 50);
    pilot_win(&pilot);
    assert_int_equal(pilot_world(&pilot)->deaths, 0);
    pilot_close(&pilot);
}

TEST(the_ghost_keeps_step_with_the_run_and_its_rewinds)
{
    Pilot pilot;
    open_on(&pilot, "a.lvl");
    pilot_hold(&pilot, KEY_RIGHT, 20);
    const Hash at_20 = world_hash(pilot_world(&pilot));
    pilot_win(&pilot);

    pilot_start(&pilot, "a.lvl", (AppOptions){});
    pilot_wait(&pilot, 20);
    const Run *run = &pilot_play(&pilot)->run;
    assert_int_equal(world_hash(run_ghost(run)), at_20);
    pilot_wait(&pilot, 10);
    pilot_hold(&pilot, KEY_Z, 10);
    assert_int_equal(world_hash(run_ghost(run)), at_20);
    const Hash haunted = pilot_draw(&pilot);
    game_set(pilot.game, SETTING_GHOST, false);
    assert_int_not_equal(pilot_draw(&pilot), haunted);
    pilot_close(&pilot);
}

TEST(a_pause_sleeps_and_the_key_that_ends_it_does_not_jump)
{
    Pilot pilot;
    open_on(&pilot, "a.lvl");
    pilot_wait(&pilot, 5);
    pilot_tap(&pilot, PAD_START);
    pilot_wait(&pilot, 30);
    assert_true(game_is_asleep(pilot.game));
    assert_int_equal(pilot_world(&pilot)->tick, 5);
    pilot_hold(&pilot, KEY_SPACE, 5);
    assert_int_equal(pilot_world(&pilot)->tick, 10);
    assert_int_equal(pilot_world(&pilot)->player.state, PLAYER_ON_GROUND);
    pilot_close(&pilot);
}

TEST(losing_the_focus_or_the_pad_pauses_until_a_press)
{
    static const WindowEventKind LOSSES[] = {WINDOW_FOCUS_LOST, WINDOW_PAD_REMOVED};
    Pilot pilot;
    open_on(&pilot, "a.lvl");
    for (int i = 0; i < COUNT_OF(LOSSES); i++) {
        pilot_tap(&pilot, PAD_BACK);
        pilot_send(&pilot, (WindowEvent){.kind = WINDOW_PRESS, .control = PAD_A});
        pilot_send(&pilot, (WindowEvent){.kind = LOSSES[i]});
        pilot_wait(&pilot, 3 * TICKS_PER_SECOND);
        assert_true(game_is_asleep(pilot.game));
        assert_int_equal(pilot_world(&pilot)->tick, 1);
        pilot_hold(&pilot, KEY_RIGHT, 4);
        assert_int_equal(pilot_world(&pilot)->tick, 5);
        assert_int_equal(pilot_world(&pilot)->player.held, BUTTON_RIGHT);
    }
    pilot_close(&pilot);
}

TEST(a_script_needs_no_focus_ignores_assists_and_earns_nothing)
{
    Script script = {};
    Error error;
    assert_true(script_parse(&script, "right:200", &error));
    Pilot pilot;
    open_on(&pilot, nullptr);
    game_set(pilot.game, SETTING_INVINCIBLE, true);
    pilot_start(&pilot, "a.lvl", (AppOptions){.script = &script});
    pilot_send(&pilot, (WindowEvent){.kind = WINDOW_FOCUS_LOST});
    pilot_wait(&pilot, 200);
    assert_screen(&pilot, "Results");
    assert_false(pilot_world(&pilot)->rules.invincible);
    assert_int_equal(pilot_record(&pilot, "a.lvl").state, LEVEL_UNFINISHED);
    pilot_close(&pilot);
    script_free(&script);
}

TEST(the_overlay_pauses_and_steps)
{
    Pilot pilot;
    open_on(&pilot, "a.lvl");
    pilot_tap(&pilot, KEY_F4, KEY_F3, KEY_F4);
    pilot_wait(&pilot, 10);
    assert_int_equal(pilot_world(&pilot)->tick, 2);
    pilot_tap(&pilot, KEY_F5, KEY_F5);
    pilot_wait(&pilot, 10);
    assert_int_equal(pilot_world(&pilot)->tick, 4);

    const Camera *camera = &pilot_play(&pilot)->venue->stage->camera;
    pilot_send(&pilot, (WindowEvent){.kind = WINDOW_WHEEL, .wheel = 2});
    assert_true(camera_lens(camera, 1, 1).zoom > 1);
    pilot_tap(&pilot, KEY_F3);
    assert_between(camera_lens(camera, 1, 1).zoom, 1, 1);
    assert_int_equal(pilot_world(&pilot)->tick, 5);
    pilot_close(&pilot);
}

TEST(the_camera_key_cycles_and_names_the_styles)
{
    Pilot pilot;
    open_on(&pilot, "a.lvl");
    pilot_tap(&pilot, KEY_C, KEY_C);
    assert_string_equal(pilot.game->notices.remark, "Camera: follow");
    pilot_tap(&pilot, KEY_R);
    assert_int_equal(camera_style(&pilot_play(&pilot)->venue->stage->camera), CAMERA_FOLLOW);
    pilot_close(&pilot);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rewind_goes_back_through_deaths_for_more_than_ten_seconds),
        cmocka_unit_test(a_rewound_run_counts_for_progress_only),
        cmocka_unit_test(any_assist_for_any_part_of_a_run_spoils_its_time),
        cmocka_unit_test(assists_take_effect_in_the_middle_of_a_level),
        cmocka_unit_test(the_ghost_keeps_step_with_the_run_and_its_rewinds),
        cmocka_unit_test(a_pause_sleeps_and_the_key_that_ends_it_does_not_jump),
        cmocka_unit_test(losing_the_focus_or_the_pad_pauses_until_a_press),
        cmocka_unit_test(a_script_needs_no_focus_ignores_assists_and_earns_nothing),
        cmocka_unit_test(the_overlay_pauses_and_steps),
        cmocka_unit_test(the_camera_key_cycles_and_names_the_styles),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
