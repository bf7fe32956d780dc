/* One thing that a player can press: a key, or a button or stick direction of any gamepad. */
#pragma once

typedef enum { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_COUNT } Device;

/* Keys are named for their place on a US keyboard, whatever the layout prints on them. The numbers
 * are USB usage codes; keys that are not listed here have theirs too. */
typedef enum {
    CONTROL_NONE,

    /* clang-format off */
    KEY_A = 4, KEY_B, KEY_C, KEY_D, KEY_E, KEY_F, KEY_G, KEY_H, KEY_I, KEY_J, KEY_K, KEY_L, KEY_M,
    KEY_N, KEY_O, KEY_P, KEY_Q, KEY_R, KEY_S, KEY_T, KEY_U, KEY_V, KEY_W, KEY_X, KEY_Y, KEY_Z,
    KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9, KEY_0,
    KEY_ENTER, KEY_ESCAPE, KEY_BACKSPACE, KEY_TAB, KEY_SPACE, KEY_MINUS, KEY_EQUALS,
    KEY_LEFT_BRACKET, KEY_RIGHT_BRACKET,
    KEY_COMMA = 54, KEY_PERIOD,
    KEY_F1 = 58, KEY_F2, KEY_F3, KEY_F4, KEY_F5, KEY_F6, KEY_F7, KEY_F8, KEY_F9, KEY_F10, KEY_F11,
    KEY_F12,
    KEY_HOME = 74, KEY_PAGE_UP, KEY_DELETE, KEY_END, KEY_PAGE_DOWN,
    KEY_RIGHT, KEY_LEFT, KEY_DOWN, KEY_UP,
    KEY_KEYPAD_ENTER = 88,
    KEY_LEFT_SHIFT = 225, KEY_RIGHT_SHIFT = 229,

    /* Face buttons go by place too: A is the bottom one. */
    PAD_A = 512, PAD_B, PAD_X, PAD_Y, PAD_BACK, PAD_GUIDE, PAD_START,
    PAD_LEFT_CLICK, PAD_RIGHT_CLICK, PAD_LEFT_SHOULDER, PAD_RIGHT_SHOULDER,
    PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT,
    PAD_STICK_LEFT, PAD_STICK_RIGHT, PAD_STICK_UP, PAD_STICK_DOWN,
    PAD_RIGHT_STICK_LEFT, PAD_RIGHT_STICK_RIGHT, PAD_RIGHT_STICK_UP, PAD_RIGHT_STICK_DOWN,
    PAD_LEFT_TRIGGER, PAD_RIGHT_TRIGGER,
    /* clang-format on */

    CONTROL_COUNT
} Control;

typedef struct {
    char text[32];
} ControlName;

static inline Device control_device(Control control)
{
    return control >= PAD_A ? DEVICE_PAD : DEVICE_KEYBOARD;
}

/* For prompts: what the player's own layout prints on it. "" for CONTROL_NONE. */
ControlName control_label(Control control);

/* For files: one word that is the same on every layout, such as "key-44" or "pad-a". */
ControlName control_name(Control control);
bool control_find(const char *name, Control *control);
