/* Which controls do what. */
#pragma once

#include <stdint.h>

#include "platform/control.h"

/* The first six are in the order of the simulation's buttons. */
typedef enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_JUMP,
    ACTION_DIG,
    ACTION_REWIND,
    ACTION_RESTART,
    ACTION_PAUSE,
    ACTION_CAMERA,
    ACTION_COUNT
} Action;

/* Bit n stands for action n. */
typedef uint16_t Actions;

constexpr int BINDING_SLOTS = 2;

/* The first slot is the one to show in prompts. An empty slot is CONTROL_NONE. */
typedef struct {
    Control slots[ACTION_COUNT][DEVICE_COUNT][BINDING_SLOTS];
} Bindings;

extern const Bindings DEFAULT_BINDINGS;

/* As files spell them: "jump". Suits parse_choice. */
extern const char *const ACTION_NAMES[ACTION_COUNT];

static inline bool actions_have(Actions actions, Action action)
{
    return actions >> action & 1;
}

/* The actions that `control` is bound to. */
Actions bindings_actions(const Bindings *bindings, Control control);

/* Makes `control` the action's first on its device; the old first becomes the second. An action
 * that this would leave with nothing on that device is given one of this action's old controls. */
void bindings_assign(Bindings *bindings, Action action, Control control);
