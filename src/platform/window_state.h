/* What window.c and window_event.c share. */
#pragma once

#include "platform/pads.h"
#include "platform/pane.h"

struct Window {
    Pane pane;
    Pads pads;
    int hertz;         /* Of the display that it is on. */
    ScreenPoint mouse; /* In the frame. */
    char *dropped;     /* The path that the last event lent out. */
};

/* Reads `hertz` again, after a move or a change of displays. */
void window_find_display(Window *window);
