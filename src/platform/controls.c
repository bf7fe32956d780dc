#include "platform/controls.h"

/* Of a burst during a stall, one tap is kept: enough to lose no jump, too few to lag behind. */
constexpr int CHANGE_LIMIT = 3;

constexpr Actions DIRECTIONS =
    1 << ACTION_LEFT | 1 << ACTION_RIGHT | 1 << ACTION_UP | 1 << ACTION_DOWN;

static bool action_is_down(const Controls *controls, const Bindings *bindings, Action action)
{
    for (Device device = 0; device < DEVICE_COUNT; device++)
        for (int slot = 0; slot < BINDING_SLOTS; slot++)
            if (controls->down[bindings->slots[action][device][slot]])
                return true;
    return false;
}

static void note_changes(Controls *controls, const Bindings *bindings)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        uint8_t *changes = &controls->changes[action];
        const bool will_be_held = actions_have(controls->held, action) != *changes % 2;
        if (action_is_down(controls, bindings, action) != will_be_held)
            *changes = (uint8_t)(*changes < CHANGE_LIMIT ? *changes + 1 : *changes - 1);
    }
}

void controls_feed(Controls *controls, const Bindings *bindings, const WindowEvent *event)
{
    if (event->kind == WINDOW_FOCUS_LOST) {
        *controls = (Controls){.device = controls->device};
        return;
    }
    const bool pressed = event->kind == WINDOW_PRESS;
    if ((!pressed && event->kind != WINDOW_RELEASE) || event->control == CONTROL_NONE)
        return;
    if (pressed)
        controls->device = control_device(event->control);
    controls->down[event->control] = pressed;
    note_changes(controls, bindings);
}

Actions controls_tick(Controls *controls)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (controls->changes[action] > 0) {
            controls->changes[action]--;
            controls->held ^= (Actions)(1U << action);
        }
    }
    return controls->held;
}

void controls_resume(Controls *controls, const Bindings *bindings)
{
    Controls resumed = {.device = controls->device};
    for (Control control = 0; control < CONTROL_COUNT; control++)
        resumed.down[control] =
            controls->down[control] && bindings_actions(bindings, control) & DIRECTIONS;
    note_changes(&resumed, bindings);
    *controls = resumed;
}
