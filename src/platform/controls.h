/* Turns presses and releases, which come at any time, into the actions held during each tick. */
#pragma once

#include "platform/bindings.h"
#include "platform/window_event.h"

/* Starts zeroed. */
typedef struct {
    bool down[CONTROL_COUNT];
    Actions held;                  /* As the last tick saw them. */
    uint8_t changes[ACTION_COUNT]; /* Presses and releases that no tick has seen yet. */
    Device device;                 /* The one last pressed, for prompts. */
} Controls;

/* Give it every event. Losing the focus releases everything. */
void controls_feed(Controls *controls, const Bindings *bindings, const WindowEvent *event);

/* The actions to hold during the next tick. Each changes at most once a tick, so a press and a
 * release between two ticks is still one press, and a release and a press is still a new one. */
Actions controls_tick(Controls *controls);

/* Forgets what happened while no ticks ran. Directions that are down stay held; any other control
 * must be pressed again, so that the key that closed a menu does not also jump. */
void controls_resume(Controls *controls, const Bindings *bindings);
