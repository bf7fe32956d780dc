#include "platform/control.h"

#include <SDL.h>
#include <stdio.h>

#include "base/text.h"

#define SAME(ours, theirs) static_assert((int)(ours) == (int)(theirs), "controls follow SDL")
SAME(KEY_RIGHT_BRACKET, SDL_SCANCODE_RIGHTBRACKET);
SAME(KEY_UP, SDL_SCANCODE_UP);
SAME(PAD_A, SDL_NUM_SCANCODES);
SAME(PAD_RIGHT - PAD_A, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

/* In the order of Control, from PAD_A. Files hold these too, so changing one changes a format. */
static const char *const PAD_LABELS[CONTROL_COUNT - PAD_A] = {"A",
                                                              "B",
                                                              "X",
                                                              "Y",
                                                              "Back",
                                                              "Guide",
                                                              "Start",
                                                              "L3",
                                                              "R3",
                                                              "LB",
                                                              "RB",
                                                              "Up",
                                                              "Down",
                                                              "Left",
                                                              "Right",
                                                              "Stick left",
                                                              "Stick right",
                                                              "Stick up",
                                                              "Stick down",
                                                              "R-stick left",
                                                              "R-stick right",
                                                              "R-stick up",
                                                              "R-stick down",
                                                              "LT",
                                                              "RT"};

/* The game's font ends at Latin-1. Other scripts' keyboards carry the US letters as well. */
static bool font_can_show(const char *text)
{
    while (*text)
        if (text_next_character(&text) > 0xFF)
            return false;
    return true;
}

static const char *key_label(SDL_Scancode key)
{
    const char *printed = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    return *printed && font_can_show(printed) ? printed : SDL_GetScancodeName(key);
}

ControlName control_label(Control control)
{
    ControlName label = {""};
    if (control == CONTROL_NONE)
        return label;
    const char *text = control_device(control) == DEVICE_PAD ? PAD_LABELS[control - PAD_A]
                                                             : key_label((SDL_Scancode)control);
    if (!*text)
        return control_name(control);
    SDL_strlcpy(label.text, text, sizeof label.text);
    return label;
}

ControlName control_name(Control control)
{
    ControlName name = {"none"};
    if (control_device(control) == DEVICE_PAD)
        snprintf(name.text, sizeof name.text, "pad-%s", PAD_LABELS[control - PAD_A]);
    else if (control != CONTROL_NONE)
        snprintf(name.text, sizeof name.text, "key-%d", (int)control);
    for (char *c = name.text; *c; c++)
        *c = (char)(*c == ' ' ? '-' : SDL_tolower(*c));
    return name;
}

bool control_find(const char *name, Control *control)
{
    for (Control candidate = CONTROL_NONE; candidate < CONTROL_COUNT; candidate++) {
        if (text_same(name, control_name(candidate).text)) {
            *control = candidate;
            return true;
        }
    }
    return false;
}
