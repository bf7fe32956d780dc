#include "screens/command.h"

constexpr int FIRST_REPEAT_TICKS = 22;
constexpr int REPEAT_TICKS = 6;

/* The first of each device is the one for prompts. */
static const struct {
    Control control;
    Command command;
} FIXED[] = {
    {KEY_LEFT, COMMAND_LEFT},     {PAD_LEFT, COMMAND_LEFT},     {PAD_STICK_LEFT, COMMAND_LEFT},
    {KEY_RIGHT, COMMAND_RIGHT},   {PAD_RIGHT, COMMAND_RIGHT},   {PAD_STICK_RIGHT, COMMAND_RIGHT},
    {KEY_UP, COMMAND_UP},         {PAD_UP, COMMAND_UP},         {PAD_STICK_UP, COMMAND_UP},
    {KEY_DOWN, COMMAND_DOWN},     {PAD_DOWN, COMMAND_DOWN},     {PAD_STICK_DOWN, COMMAND_DOWN},
    {KEY_SPACE, COMMAND_CONFIRM}, {KEY_ENTER, COMMAND_CONFIRM}, {KEY_KEYPAD_ENTER, COMMAND_CONFIRM},
    {PAD_A, COMMAND_CONFIRM},     {KEY_ESCAPE, COMMAND_BACK},   {KEY_BACKSPACE, COMMAND_BACK},
    {PAD_B, COMMAND_BACK},        {KEY_X, COMMAND_OTHER},       {PAD_X, COMMAND_OTHER},
};

static const Command BOUND[ACTION_COUNT] = {
    [ACTION_LEFT] = COMMAND_LEFT, [ACTION_RIGHT] = COMMAND_RIGHT,  [ACTION_UP] = COMMAND_UP,
    [ACTION_DOWN] = COMMAND_DOWN, [ACTION_JUMP] = COMMAND_CONFIRM, [ACTION_DIG] = COMMAND_OTHER,
};

Command command_for(const Bindings *bindings, Control control)
{
    for (int i = 0; i < COUNT_OF(FIXED); i++)
        if (FIXED[i].control == control)
            return FIXED[i].command;
    const Actions actions = bindings_actions(bindings, control);
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (actions_have(actions, action))
            return BOUND[action];
    return COMMAND_NONE;
}

Control command_control(Command command, Device device)
{
    for (int i = 0; i < COUNT_OF(FIXED); i++)
        if (FIXED[i].command == command && control_device(FIXED[i].control) == device)
            return FIXED[i].control;
    return CONTROL_NONE;
}

void repeat_feed(Repeat *repeat, const Bindings *bindings, const WindowEvent *event)
{
    const bool released = event->kind == WINDOW_RELEASE && event->control == repeat->control;
    if (released || event->kind == WINDOW_PRESS || event->kind == WINDOW_FOCUS_LOST)
        *repeat = (Repeat){};
    if (event->kind != WINDOW_PRESS)
        return;
    const Command command = command_for(bindings, event->control);
    if (command_x(command) || command_y(command))
        *repeat = (Repeat){event->control, command, FIRST_REPEAT_TICKS};
}

Command repeat_tick(Repeat *repeat)
{
    if (repeat->command == COMMAND_NONE || --repeat->wait > 0)
        return COMMAND_NONE;
    repeat->wait = REPEAT_TICKS;
    return repeat->command;
}
