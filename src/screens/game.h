/* All that the screens share. It knows no window and no clock, so a test can drive it: give it
 * events, call game_tick, and draw it if need be. */
#pragma once

#include "platform/controls.h"
#include "platform/speaker.h"
#include "screens/app.h"
#include "screens/notices.h"
#include "screens/stack.h"
#include "store/progress.h"
#include "store/settings.h"

struct Game {
    AppOptions options; /* What is used up, or overruled in a menu, is cleared. */
    Store store;
    Speaker *speaker;
    Art *art;
    Campaign campaign;
    Progress progress;
    Settings settings;

    Stack stack;
    Notices notices;
    Controls controls;
    Repeat repeat;
    ScreenPoint mouse;
    bool interrupted; /* The focus or a pad has gone, and the player has not come back. */
    bool inspecting;  /* The F3 overlay is on. */
    double frame_ms;  /* For that overlay. */

    int ticks;
    int awake; /* Ticks to run before it may sleep. */
    bool quitting;
    bool failed; /* The exit status is 1, for this reason. */
    Error failure;
};

/* `speaker` may be nullptr, and must outlive the game. nullptr on failure. */
[[nodiscard]] Game *game_open(const AppOptions *options, const Store *store, Speaker *speaker,
                              Error *error);

/* Saves what is unsaved. Returns false if the game has failed at any time. */
[[nodiscard]] bool game_close(Game *game, Error *error);

void game_event(Game *game, const WindowEvent *event);
void game_tick(Game *game);

/* Looks for changed files: every RELOAD_POLL_SECONDS, asleep or not. */
void game_poll(Game *game, double now);

/* Begins the scene and lists a frame in it. */
void game_draw(const Game *game, Scene *scene, int scale, double blend);

/* Whether ticks and frames would change nothing until the next event or poll. */
static inline bool game_is_asleep(const Game *game)
{
    return game->awake == 0;
}

/* For screens. */

void game_wake(Game *game);

/* Tells the player of the error unless all went `well`, and returns `well`. */
bool game_check(Game *game, bool well, const Error *error);

/* Play goes on, but the program will end with this error. */
void game_fail(Game *game, const Error *error);

/* Makes it the player's choice, over any flag, and saves it. */
void game_set(Game *game, Setting setting, int value);
void game_save_settings(Game *game);
void game_save_progress(Game *game);

static inline int game_setting(const Game *game, Setting setting)
{
    return game->settings.values[setting];
}

static inline void game_play(const Game *game, Sound sound)
{
    speaker_play(game->speaker, sound);
}

/* What to press for an action, on the device in use. */
static inline Control game_control(const Game *game, Action action)
{
    return game->settings.bindings.slots[action][game->controls.device][0];
}

/* Whether a press is bound to the action. */
static inline bool game_pressed(const Game *game, const WindowEvent *event, Action action)
{
    return event->kind == WINDOW_PRESS &&
           actions_have(bindings_actions(&game->settings.bindings, event->control), action);
}

/* The same for a screen that takes commands, which come first. */
static inline bool game_shortcut(const Game *game, const WindowEvent *event, Action action)
{
    return game_pressed(game, event, action) &&
           command_for(&game->settings.bindings, event->control) == COMMAND_NONE;
}
