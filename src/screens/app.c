#include "screens/app.h"

#include <math.h>

#include "platform/clock.h"
#include "platform/image_file.h"
#include "screens/game.h"
#include "screens/reload.h"

typedef struct {
    Game *game;
    Window *window;
    Scene *scene;
    Pacer pacer;
    Settings applied; /* As the window has them. */
    int scale;        /* Of the last frame. */
    double next_poll;
} App;

static bool setting_changed(const App *app, Setting setting)
{
    return game_setting(app->game, setting) != app->applied.values[setting];
}

static void apply_settings(App *app)
{
    const Game *game = app->game;
    if (setting_changed(app, SETTING_FULLSCREEN))
        window_set_fullscreen(app->window, game_setting(game, SETTING_FULLSCREEN));
    if (setting_changed(app, SETTING_SCALE))
        window_set_scale(app->window, game_setting(game, SETTING_SCALE));
    app->applied = game->settings;
    window_set_dead_zone(app->window, game_setting(game, SETTING_DEAD_ZONE));
    window_show_pointer(app->window, game->inspecting || game->interrupted);
}

static void take_events(App *app)
{
    for (WindowEvent event; window_poll(app->window, &event);) {
        if (event.kind == WINDOW_FULLSCREEN) {
            app->applied.values[SETTING_FULLSCREEN] = window_is_fullscreen(app->window);
            game_set(app->game, SETTING_FULLSCREEN, window_is_fullscreen(app->window));
        }
        game_event(app->game, &event);
    }
    apply_settings(app);
    if (clock_now() >= app->next_poll) {
        game_poll(app->game, clock_now());
        speaker_rest(app->game->speaker);
        /* Counted from when it was due, or each wait would be rounded up to whole frames. */
        app->next_poll =
            fmax(app->next_poll, clock_now() - RELOAD_POLL_SECONDS / 2) + RELOAD_POLL_SECONDS;
    }
}

static bool render(App *app, Frame frame, double blend, Error *error)
{
    app->scale = frame.width / VIEW_WIDTH;
    game_draw(app->game, app->scene, app->scale, blend);
    return scene_render(app->scene, frame) || error_out_of_memory(error);
}

static bool run_frame(App *app, Error *error)
{
    Game *game = app->game;
    const double start = clock_now();
    const Pace pace =
        pacer_frame(&app->pacer, start, window_display(app->window), game->stack.top->speed);
    for (int i = 0; i < pace.ticks && !game->quitting; i++)
        game_tick(game);

    if (window_is_visible(app->window)) {
        Frame frame;
        if (!window_begin(app->window, &frame, error) || !render(app, frame, pace.blend, error))
            return false;
        game->frame_ms = 1000 * (clock_now() - start);
        window_present(app->window);
    }
    speaker_connect(game->speaker); /* The first frame goes first. */
    clock_sleep_until(app->pacer.deadline);
    return true;
}

static bool save_screenshot(App *app, const char *path, Error *error)
{
    game_draw(app->game, app->scene, app->scale, 1);
    return scene_save(app->scene, VIEW_WIDTH * app->scale, VIEW_HEIGHT * app->scale, path, error);
}

static bool run(App *app, Error *error)
{
    Game *game = app->game;
    while (take_events(app), !game->quitting) {
        if (game_is_asleep(game)) {
            window_wait(app->window, RELOAD_POLL_SECONDS);
            app->pacer = (Pacer){};
        } else if (!run_frame(app, error)) {
            return false;
        }
    }
    return !game->options.screenshot || save_screenshot(app, game->options.screenshot, error);
}

static bool set_icon(Window *window, const char *assets, Error *error)
{
    Path path;
    Image *icon =
        path_join(&path, assets, "ui/icon.png", error) ? image_load(path.text, error) : nullptr;
    if (!icon)
        return false;
    window_set_icon(window, icon);
    image_free(icon);
    return true;
}

static bool run_in_window(Game *game, Error *error)
{
    const WindowOptions options = {game_setting(game, SETTING_SCALE),
                                   game_setting(game, SETTING_FULLSCREEN), game->options.renderer};
    App app = {.game = game, .applied = game->settings, .scale = options.scale};
    app.window = window_open(options, error);
    app.scene = scene_create();
    const bool ran = app.window && (app.scene || error_out_of_memory(error)) &&
                     set_icon(app.window, game->options.folders.assets.text, error) &&
                     run(&app, error);
    scene_free(app.scene);
    window_close(app.window);
    return ran;
}

bool app_run(const AppOptions *options, Error *error)
{
    Speaker *speaker = options->mute ? nullptr : speaker_open(options->folders.assets.text, error);
    if (!speaker && !options->mute)
        return false;

    Store store = {.disk = &REAL_DISK};
    Error homeless;
    const bool stored = folders_find_preferences(&store.folder, &homeless);
    if (!stored) {
        store.folder.text[0] = '\0';
        error_prefix(&homeless, "Nothing will be saved");
    }

    Game *game = game_open(options, &store, speaker, error);
    bool ran = false;
    if (game) {
        game_check(game, stored, &homeless);
        ran = run_in_window(game, error);
        ran &= game_close(game, error);
    }
    speaker_close(speaker);
    return ran;
}
