/* An X server and a window manager of the benchmark's own. Programs started while it is open show
 * there, play sound to no device, and have a scratch folder for their home. */
#pragma once

#include "base/geometry.h"
#include "base/hash.h"
#include "support/program.h"

constexpr int DESK_WIDTH = 1280;
constexpr int DESK_HEIGHT = 720;

typedef struct {
    Path folder;
    Process server, manager;
    void *display; /* Xlib's names clash with the game's. */
} Desk;

Desk desk_open();
void desk_close(Desk *desk);

/* Starts a program in the project's root, and returns when its first frame is on the screen. */
Process desk_start(const Desk *desk, const char *const words[]);

/* Ends it, and returns when its window has gone. */
void desk_stop(const Desk *desk, Process process);

/* Both act on the window that has the focus. `key` is an X name, such as "Escape". */
void desk_key(const Desk *desk, const char *key, bool down);
void desk_minimise(const Desk *desk);

/* A hash of the pixels that the server shows in a part of its screen. */
Hash desk_look(const Desk *desk, ScreenRect part);

/* Returns as soon as that hash is no longer `before`. */
void desk_await_change(const Desk *desk, ScreenRect part, Hash before);

void desk_wait(double seconds);
