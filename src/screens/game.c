#include "screens/game.h"

#include <stdio.h>
#include <stdlib.h>

#include "screens/journey.h"

/* One to act on what happened, and one more to come to rest. */
constexpr int WAKE_TICKS = 2;

static void load_player(Game *game)
{
    Error error;
    game_check(game, settings_load(&game->settings, &game->store, &error), &error);
    game_check(game, progress_load(&game->progress, &game->store, &error), &error);
    if (game->options.fullscreen)
        game->settings.values[SETTING_FULLSCREEN] = true;
    if (game->options.scale)
        game->settings.values[SETTING_SCALE] = game->options.scale;
}

Game *game_open(const AppOptions *options, const Store *store, Speaker *speaker, Error *error)
{
    Game *game = calloc(1, sizeof *game);
    if (!game) {
        error_out_of_memory(error);
        return nullptr;
    }
    game->options = *options;
    game->store = *store;
    game->speaker = speaker;
    game->mouse = (ScreenPoint){-1, -1};
    game->quitting = options->counted && options->ticks == 0;
    game->art = art_load(options->folders.assets.text, error);
    load_player(game);
    if (!game->art || !journey_begin(game, error)) {
        (void)game_close(game, error);
        return nullptr;
    }
    game_wake(game);
    return game;
}

bool game_close(Game *game, Error *error)
{
    stack_free(game);
    art_free(game->art);
    const bool failed = game->failed;
    if (failed)
        *error = game->failure;
    free(game);
    return !failed;
}

void game_wake(Game *game)
{
    game->awake = WAKE_TICKS;
}

static void give_command(Game *game, Command command)
{
    Screen *top = game->stack.top;
    if (command != COMMAND_NONE && top->kind->command && !stack_is_leaving(&game->stack))
        top->kind->command(top, game, command);
}

static void note_event(Game *game, const WindowEvent *event)
{
    switch (event->kind) {
    case WINDOW_PRESS:
    case WINDOW_FOCUS_GAINED:
        game->interrupted = false;
        break;
    case WINDOW_FOCUS_LOST:
        game->interrupted = true;
        break;
    case WINDOW_PAD_ADDED:
        notices_remark(&game->notices, "Gamepad connected");
        break;
    case WINDOW_PAD_REMOVED:
        notices_remark(&game->notices, "Gamepad disconnected");
        game->interrupted |= game->controls.device == DEVICE_PAD;
        game->controls.device = DEVICE_KEYBOARD;
        break;
    case WINDOW_MOUSE_MOVE:
        game->mouse = event->mouse;
        break;
    case WINDOW_DROP:
        journey_open_file(game, event->path);
        break;
    case WINDOW_QUIT:
        game->quitting = true;
        break;
    default:
        break;
    }
}

void game_event(Game *game, const WindowEvent *event)
{
    const Bindings *bindings = &game->settings.bindings;
    controls_feed(&game->controls, bindings, event);
    repeat_feed(&game->repeat, bindings, event);
    note_event(game, event);

    Screen *top = game->stack.top;
    const bool taken =
        stack_is_leaving(&game->stack) || (top->kind->event && top->kind->event(top, game, event));
    if (taken || !top->kind->command)
        game->repeat = (Repeat){};
    else if (event->kind == WINDOW_PRESS)
        give_command(game, command_for(bindings, event->control));
    if (game->stack.top != top)
        controls_resume(&game->controls, bindings);
    stack_sweep(game);
    game_wake(game);
}

void game_tick(Game *game)
{
    give_command(game, repeat_tick(&game->repeat));
    bool moved = stack_tick(game);
    moved |= notices_tick(&game->notices);
    stack_sweep(game);

    const Screen *top = game->stack.top;
    const bool hushed = top->kind->hush || (game->interrupted && !moved);
    speaker_set_volumes(game->speaker, hushed ? 0 : game_setting(game, SETTING_MUSIC),
                        game_setting(game, SETTING_EFFECTS));
    speaker_play_tune(game->speaker, stack_scene(&game->stack)->tune);

    game->awake = int_max(game->awake - 1, 0);
    if (moved || game->repeat.command != COMMAND_NONE || game->options.counted)
        game_wake(game);
    if (game->options.counted && ++game->ticks == game->options.ticks)
        game->quitting = true;
}

void game_poll(Game *game, double now)
{
    Screen *scene = stack_scene(&game->stack);
    if (scene->kind->poll)
        scene->kind->poll(scene, game, now);
}

void game_draw(const Game *game, Scene *scene, int scale, double blend)
{
    scene_begin(scene, VIEW_WIDTH * scale, VIEW_HEIGHT * scale, COLOUR_INK);
    const Canvas canvas = canvas_on_screen(scene, game->art, scale);
    stack_draw(game, &canvas, blend);
    notices_draw(&game->notices, &canvas);
}

bool game_check(Game *game, bool well, const Error *error)
{
    if (!well && notices_warn(&game->notices, error))
        fprintf(stderr, "%s\n", error->text);
    return well;
}

void game_fail(Game *game, const Error *error)
{
    notices_warn(&game->notices, error);
    game->failed = true;
    game->failure = *error;
}

void game_set(Game *game, Setting setting, int value)
{
    game->settings.values[setting] = value;
    game->settings.chosen[setting] = true;
    if (setting == SETTING_CAMERA) {
        game->options.camera.style = CAMERA_UNSET;
        game->options.camera.ease = 0;
    }
    game_save_settings(game);
}

void game_save_settings(Game *game)
{
    Error error;
    game_check(game, settings_save(&game->settings, &game->store, &error), &error);
}

void game_save_progress(Game *game)
{
    Error error;
    game_check(game, progress_save(&game->progress, &game->store, &error), &error);
}
