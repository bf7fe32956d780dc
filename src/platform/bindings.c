#include "platform/bindings.h"

const Bindings DEFAULT_BINDINGS = {{
    [ACTION_LEFT] = {{KEY_LEFT, KEY_A}, {PAD_LEFT, PAD_STICK_LEFT}},
    [ACTION_RIGHT] = {{KEY_RIGHT, KEY_D}, {PAD_RIGHT, PAD_STICK_RIGHT}},
    [ACTION_UP] = {{KEY_UP, KEY_W}, {PAD_UP, PAD_STICK_UP}},
    [ACTION_DOWN] = {{KEY_DOWN, KEY_S}, {PAD_DOWN, PAD_STICK_DOWN}},
    [ACTION_JUMP] = {{KEY_SPACE}, {PAD_A}},
    [ACTION_DIG] = {{KEY_X, KEY_J}, {PAD_X, PAD_B}},
    [ACTION_REWIND] = {{KEY_Z, KEY_BACKSPACE}, {PAD_LEFT_SHOULDER, PAD_LEFT_TRIGGER}},
    [ACTION_RESTART] = {{KEY_R}, {PAD_BACK}},
    [ACTION_PAUSE] = {{KEY_ESCAPE, KEY_P}, {PAD_START}},
    [ACTION_CAMERA] = {{KEY_C}, {PAD_RIGHT_SHOULDER}},
}};

const char *const ACTION_NAMES[ACTION_COUNT] = {"left", "right",  "up",      "down",  "jump",
                                                "dig",  "rewind", "restart", "pause", "camera"};

static_assert(BINDING_SLOTS == 2, "the functions below know of a first and a second slot");

Actions bindings_actions(const Bindings *bindings, Control control)
{
    Actions actions = 0;
    for (Action action = 0; control != CONTROL_NONE && action < ACTION_COUNT; action++) {
        const Control *slots = bindings->slots[action][control_device(control)];
        if (slots[0] == control || slots[1] == control)
            actions |= (Actions)(1U << action);
    }
    return actions;
}

static void unbind(Control slots[], Control control)
{
    if (slots[1] == control)
        slots[1] = CONTROL_NONE;
    if (slots[0] == control) {
        slots[0] = slots[1];
        slots[1] = CONTROL_NONE;
    }
}

void bindings_assign(Bindings *bindings, Action action, Control control)
{
    const Device device = control_device(control);
    Control *own = bindings->slots[action][device];
    const Actions users = bindings_actions(bindings, control);
    unbind(own, control);
    for (Action other = 0; other < ACTION_COUNT; other++) {
        if (other == action || !actions_have(users, other))
            continue;
        Control *theirs = bindings->slots[other][device];
        unbind(theirs, control);
        if (theirs[0] == CONTROL_NONE) {
            theirs[0] = own[0];
            unbind(own, theirs[0]);
        }
    }
    own[1] = own[0];
    own[0] = control;
}
