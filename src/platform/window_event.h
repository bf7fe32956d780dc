/* What the player or the desktop did. */
#pragma once

#include "base/geometry.h"
#include "platform/control.h"

typedef enum {
    WINDOW_PRESS,   /* `control`. Keys do not repeat. */
    WINDOW_RELEASE, /* `control`; also for all that a pad held when it was unplugged. */
    WINDOW_MOUSE_MOVE,
    WINDOW_WHEEL,
    WINDOW_PAD_ADDED,
    WINDOW_PAD_REMOVED,
    WINDOW_FOCUS_GAINED,
    WINDOW_FOCUS_LOST, /* Also when minimised. */
    WINDOW_STALE,      /* Resized, uncovered or restored: draw again, even if nothing moved. */
    WINDOW_FULLSCREEN, /* F11 or Alt+Enter has switched it; see window_is_fullscreen. */
    WINDOW_DROP,
    WINDOW_QUIT /* The close button, or Ctrl-C in the terminal. */
} WindowEventKind;

typedef struct {
    WindowEventKind kind;
    Control control;
    ScreenPoint mouse; /* In the frame's pixels, for mouse and wheel events; may lie outside. */
    int wheel;         /* Notches away from the player. */
    const char *path;  /* Of a dropped file; good until the next poll. */
} WindowEvent;
