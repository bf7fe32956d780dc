/* The game in a window, from the first frame to the last. */
#pragma once

#include "platform/folders.h"
#include "platform/window.h"
#include "store/replay_file.h"
#include "view/stage.h"

/* What the command line asks for. None of it is saved as a setting. */
typedef struct {
    DataFolders folders;

    /* Played at once; without it the title screen opens. The app takes it over and leaves it
     * zeroed, so the caller may always free it. */
    Level *level;
    LevelSource source;
    const Script *script; /* Plays the level by the standard rules, then hands over the keys. */
    const Replay *replay; /* To watch; it has been checked against the level. */

    CameraOptions camera;
    int scale; /* 0 for the one in the settings. */
    bool fullscreen, mute;
    Renderer renderer;

    bool counted; /* Stop after `ticks`. */
    int ticks;
    const char *record;     /* Where to save the run, at its goal or when it is left; or nullptr. */
    const char *screenshot; /* Where to save the last frame, or nullptr. */

    /* Called after each tick of a level, unless nullptr. */
    void (*on_tick)(void *context, const Stage *stage);
    void *context;
} AppOptions;

/* Returns when the player quits. Fails if the game cannot start, a replay falls out of step, or
 * a file that the options name cannot be written. */
[[nodiscard]] bool app_run(const AppOptions *options, Error *error);
