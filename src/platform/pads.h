/* Every gamepad that is plugged in, heard as one. For the platform layer only. */
#pragma once

#include <stdint.h>

#include "platform/window_event.h"

union SDL_Event;

constexpr int PAD_LIMIT = 8;
constexpr int PAD_AXIS_COUNT = 6;

/* In `down` and `reported`, bit n stands for the control PAD_A + n. */
typedef struct {
    bool plugged;
    int32_t id;
    int16_t axes[PAD_AXIS_COUNT];
    uint32_t down;
} Pad;

/* Starts zeroed but for the dead zone. */
typedef struct {
    Pad list[PAD_LIMIT];
    uint32_t reported;
    int dead_zone; /* Per cent. */
    bool started, working;
} Pads;

/* Starts looking for pads, unless it has already. Without them the keyboard still works. */
void pads_start(Pads *pads);
void pads_stop(Pads *pads);

bool pads_any_plugged(const Pads *pads);

/* Takes in one of SDL's events. True, with `event` filled, if a pad came or went. */
bool pads_feed(Pads *pads, const union SDL_Event *source, WindowEvent *event);

/* The next press or release that follows from what was fed. */
bool pads_poll(Pads *pads, WindowEvent *event);
