#include "platform/pads.h"

#include <SDL.h>
#include <math.h>

#include "platform/subsystem.h"

/* Once down, a direction stays down to this share of its thresholds, so that it cannot flutter. */
constexpr double STICKINESS = 0.8;

/* The least ratio of a direction's tilt to the tilt across it. Up and down ask for more, so that a
 * thumb that sags while running does not drop the player through a ledge. */
constexpr double SIDEWAYS_RATIO = 0.45;
constexpr double UPRIGHT_RATIO = 0.8;

static uint32_t bit_of(Control control)
{
    return UINT32_C(1) << (control - PAD_A);
}

static void set_down(Pad *pad, Control control, bool down)
{
    pad->down = down ? pad->down | bit_of(control) : pad->down & ~bit_of(control);
}

static void set_tilt(Pad *pad, Control control, int tilt, double threshold)
{
    set_down(pad, control, tilt > threshold * (pad->down & bit_of(control) ? STICKINESS : 1));
}

/* `left` is the first of the stick's four controls. */
static void read_stick(Pad *pad, Control left, int x, int y, double dead_zone)
{
    const double sideways = fmax(dead_zone, abs(y) * SIDEWAYS_RATIO);
    const double upright = fmax(dead_zone, abs(x) * UPRIGHT_RATIO);
    set_tilt(pad, left, -x, sideways);
    set_tilt(pad, left + 1, x, sideways);
    set_tilt(pad, left + 2, -y, upright);
    set_tilt(pad, left + 3, y, upright);
}

static void read_axes(Pad *pad, int dead_percent)
{
    const double dead_zone = SDL_JOYSTICK_AXIS_MAX * dead_percent / 100.0;
    const int16_t *axes = pad->axes;
    read_stick(pad, PAD_STICK_LEFT, axes[SDL_CONTROLLER_AXIS_LEFTX],
               axes[SDL_CONTROLLER_AXIS_LEFTY], dead_zone);
    read_stick(pad, PAD_RIGHT_STICK_LEFT, axes[SDL_CONTROLLER_AXIS_RIGHTX],
               axes[SDL_CONTROLLER_AXIS_RIGHTY], dead_zone);
    set_tilt(pad, PAD_LEFT_TRIGGER, axes[SDL_CONTROLLER_AXIS_TRIGGERLEFT], dead_zone);
    set_tilt(pad, PAD_RIGHT_TRIGGER, axes[SDL_CONTROLLER_AXIS_TRIGGERRIGHT], dead_zone);
}

static Pad *find_pad(Pads *pads, SDL_JoystickID id)
{
    for (int i = 0; i < PAD_LIMIT; i++)
        if (pads->list[i].plugged && pads->list[i].id == id)
            return &pads->list[i];
    return nullptr;
}

/* Only here does SDL name a pad by its index; every other event has its id. */
static bool plug(Pads *pads, int device_index)
{
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    if (find_pad(pads, id))
        return false;
    for (int i = 0; i < PAD_LIMIT; i++) {
        if (!pads->list[i].plugged) {
            pads->list[i] = (Pad){.plugged = SDL_GameControllerOpen(device_index), .id = id};
            return pads->list[i].plugged;
        }
    }
    return false;
}

static bool unplug(Pad *pad)
{
    if (!pad || !pad->plugged)
        return false;
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad->id));
    *pad = (Pad){};
    return true;
}

void pads_start(Pads *pads)
{
    if (pads->started)
        return;
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    pads->started = true;
    pads->working = subsystem_start(SDL_INIT_GAMECONTROLLER);
}

void pads_stop(Pads *pads)
{
    for (int i = 0; i < PAD_LIMIT; i++)
        unplug(&pads->list[i]);
    if (pads->working)
        subsystem_stop(SDL_INIT_GAMECONTROLLER);
}

bool pads_any_plugged(const Pads *pads)
{
    for (int i = 0; i < PAD_LIMIT; i++)
        if (pads->list[i].plugged)
            return true;
    return false;
}

bool pads_feed(Pads *pads, const SDL_Event *source, WindowEvent *event)
{
    switch (source->type) {
    case SDL_CONTROLLERDEVICEADDED:
        *event = (WindowEvent){.kind = WINDOW_PAD_ADDED};
        return plug(pads, source->cdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED:
        *event = (WindowEvent){.kind = WINDOW_PAD_REMOVED};
        return unplug(find_pad(pads, source->cdevice.which));
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: {
        Pad *pad = find_pad(pads, source->cbutton.which);
        if (pad && source->cbutton.button <= PAD_RIGHT - PAD_A)
            set_down(pad, (Control)(PAD_A + source->cbutton.button), source->cbutton.state);
        return false;
    }
    case SDL_CONTROLLERAXISMOTION: {
        Pad *pad = find_pad(pads, source->caxis.which);
        if (pad && source->caxis.axis < PAD_AXIS_COUNT) {
            pad->axes[source->caxis.axis] = source->caxis.value;
            read_axes(pad, pads->dead_zone);
        }
        return false;
    }
    default:
        return false;
    }
}

bool pads_poll(Pads *pads, WindowEvent *event)
{
    uint32_t down = 0;
    for (int i = 0; i < PAD_LIMIT; i++)
        down |= pads->list[i].down;
    for (Control control = PAD_A; control < CONTROL_COUNT; control++) {
        if ((down ^ pads->reported) & bit_of(control)) {
            pads->reported ^= bit_of(control);
            *event = (WindowEvent){.kind = down & bit_of(control) ? WINDOW_PRESS : WINDOW_RELEASE,
                                   .control = control};
            return true;
        }
    }
    return false;
}
