#include "base/random.h"
#include "platform/controls.h"
#include "support/test.h"

static void feed(Controls *controls, Control control, bool down)
{
    const WindowEvent event = {.kind = down ? WINDOW_PRESS : WINDOW_RELEASE, .control = control};
    controls_feed(controls, &DEFAULT_BINDINGS, &event);
}

/* `ticks` has a '#' for each tick that must hold the action, and a '.' for each that must not. */
static void expect(Controls *controls, Action action, const char *ticks)
{
    for (; *ticks; ticks++)
        assert_int_equal(actions_have(controls_tick(controls), action), *ticks == '#');
}

TEST(a_press_and_release_inside_one_frame_is_one_jump)
{
    Controls controls = {};
    feed(&controls, KEY_SPACE, true);
    feed(&controls, KEY_SPACE, false);
    expect(&controls, ACTION_JUMP, "#...");
}

TEST(a_release_and_press_inside_one_frame_is_one_new_jump)
{
    Controls controls = {};
    feed(&controls, KEY_SPACE, true);
    expect(&controls, ACTION_JUMP, "##");
    feed(&controls, KEY_SPACE, false);
    feed(&controls, KEY_SPACE, true);
    expect(&controls, ACTION_JUMP, ".###");
}

TEST(a_burst_during_a_stall_is_not_played_out_afterwards)
{
    Controls controls = {};
    for (int i = 0; i < 1000; i++)
        feed(&controls, KEY_SPACE, i % 2 == 0);
    expect(&controls, ACTION_JUMP, "#...");
}

TEST(an_action_is_held_while_any_of_its_controls_is_down)
{
    const Control rights[] = {KEY_RIGHT, KEY_D, PAD_RIGHT, PAD_STICK_RIGHT};
    Controls controls = {};
    Random random = {1};
    unsigned down = 0;
    for (int i = 0; i < 2000; i++) {
        const int which = random_int(&random, 0, COUNT_OF(rights) - 1);
        down ^= 1U << which;
        feed(&controls, rights[which], down >> which & 1);
        expect(&controls, ACTION_RIGHT, down ? "#" : ".");
    }
}

TEST(losing_the_focus_releases_everything)
{
    Controls controls = {};
    feed(&controls, PAD_LEFT, true);
    expect(&controls, ACTION_LEFT, "#");
    controls_feed(&controls, &DEFAULT_BINDINGS, &(WindowEvent){.kind = WINDOW_FOCUS_LOST});
    assert_int_equal(controls_tick(&controls), 0);
    assert_int_equal(controls.device, DEVICE_PAD);
}

TEST(the_key_that_closes_a_menu_does_not_jump)
{
    Controls controls = {};
    feed(&controls, KEY_RIGHT, true);
    feed(&controls, KEY_SPACE, true);
    controls_resume(&controls, &DEFAULT_BINDINGS);
    assert_int_equal(controls_tick(&controls), 1 << ACTION_RIGHT);
    feed(&controls, KEY_SPACE, false);
    feed(&controls, KEY_SPACE, true);
    expect(&controls, ACTION_JUMP, "##");
}

TEST(rebinding_leaves_no_action_unbound_and_no_control_with_two)
{
    Bindings bindings = DEFAULT_BINDINGS;
    Random random = {2};
    for (int i = 0; i < 2000; i++) {
        const Action action = (Action)random_int(&random, 0, ACTION_COUNT - 1);
        const Control control = (Control)(i % 2 ? random_int(&random, KEY_A, KEY_SPACE)
                                                : random_int(&random, PAD_A, CONTROL_COUNT - 1));
        bindings_assign(&bindings, action, control);
        assert_int_equal(bindings.slots[action][control_device(control)][0], control);
        for (Action each = 0; each < ACTION_COUNT; each++)
            for (Device device = 0; device < DEVICE_COUNT; device++)
                assert_int_equal(bindings_actions(&bindings, bindings.slots[each][device][0]),
                                 1 << each);
    }
}

TEST(every_control_is_found_by_its_name)
{
    Control found;
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        assert_true(control_find(control_name(control).text, &found));
        assert_int_equal(found, control);
    }
    assert_string_equal(control_name(KEY_SPACE).text, "key-44");
    assert_string_equal(control_name(PAD_STICK_LEFT).text, "pad-stick-left");
    assert_string_equal(control_name(PAD_RIGHT_TRIGGER).text, "pad-rt");
    assert_false(control_find("key-512", &found));
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_and_release_inside_one_frame_is_one_jump),
        cmocka_unit_test(a_release_and_press_inside_one_frame_is_one_new_jump),
        cmocka_unit_test(a_burst_during_a_stall_is_not_played_out_afterwards),
        cmocka_unit_test(an_action_is_held_while_any_of_its_controls_is_down),
        cmocka_unit_test(losing_the_focus_releases_everything),
        cmocka_unit_test(the_key_that_closes_a_menu_does_not_jump),
        cmocka_unit_test(rebinding_leaves_no_action_unbound_and_no_control_with_two),
        cmocka_unit_test(every_control_is_found_by_its_name),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
