/* What a press means in a menu. Arrows, Enter, Space, Escape and their like on a pad always work,
 * so no rebinding can shut the player out; the player's own bindings work where they do not clash.
 */
#pragma once

#include "platform/bindings.h"
#include "platform/window_event.h"

typedef enum {
    COMMAND_NONE,
    COMMAND_LEFT,
    COMMAND_RIGHT,
    COMMAND_UP,
    COMMAND_DOWN,
    COMMAND_CONFIRM,
    COMMAND_BACK,
    COMMAND_OTHER /* A screen's second verb, such as watching a run. */
} Command;

Command command_for(const Bindings *bindings, Control control);

/* The control to name in a prompt. */
Control command_control(Command command, Device device);

/* -1 for left, 1 for right, else 0. */
static inline int command_x(Command command)
{
    return (command == COMMAND_RIGHT) - (command == COMMAND_LEFT);
}

/* -1 for up, 1 for down, else 0. */
static inline int command_y(Command command)
{
    return (command == COMMAND_DOWN) - (command == COMMAND_UP);
}

/* Repeats a direction that is held down. Starts zeroed. */
typedef struct {
    Control control;
    Command command; /* COMMAND_NONE while none is held. */
    int wait;
} Repeat;

void repeat_feed(Repeat *repeat, const Bindings *bindings, const WindowEvent *event);

/* The command that repeats on this tick, if any. */
Command repeat_tick(Repeat *repeat);
