#include "screens/play.h"

#include <math.h>
#include <string.h>

#include "platform/clock.h"
#include "screens/attempt.h"
#include "screens/journey.h"
#include "screens/ledger.h"
#include "screens/screens.h"
#include "screens/widgets.h"

constexpr int CHEER_TICKS = 60; /* From the goal to the results. */
constexpr int ALL_BUTTONS = (1 << BUTTON_COUNT) - 1;

static_assert(1 << ACTION_LEFT == BUTTON_LEFT && 1 << ACTION_DIG == BUTTON_DIG,
              "the first actions are the buttons");

static void close_overlays(const Play *play, Game *game)
{
    while (game->stack.top != &play->screen)
        stack_pop(&game->stack);
}

void play_restart(Play *play, Game *game)
{
    close_overlays(play, game);
    play->script = nullptr;
    game_play(game, SOUND_RESPAWN);
    attempt_start(play, game);
}

void play_skip(Play *play, Game *game)
{
    ledger_skip(play, game);
    journey_next(game, play->venue);
}

static bool celebrate(Play *play, Game *game)
{
    venue_step(play->venue, game, 0);
    if (++play->cheering >= CHEER_TICKS && game->stack.top == &play->screen &&
        !stack_is_leaving(&game->stack))
        stack_push(&game->stack, results_open(game));
    return !game->interrupted || play->cheering < 5 * CHEER_TICKS;
}

static bool tick(Screen *screen, Game *game)
{
    Play *play = (Play *)screen;
    const World *world = &play->venue->stage->world;
    screen->tune = venue_tune(play->venue);
    if (world_won(world))
        return celebrate(play, game);

    const bool scripted = play->script && world->tick < script_ticks(play->script);
    if (game->stack.top == screen && game->stack.curtain == 0 && game->interrupted && !scripted &&
        !game->options.counted)
        stack_push(&game->stack, away_open(game));
    if (game->stack.curtain > 0)
        controls_resume(&game->controls, &game->settings.bindings);
    if (game->stack.top != screen || game->stack.curtain > 0) {
        play->rewinding = 0;
        return false;
    }
    if (!play->begun)
        ledger_enter(play, game);
    play->begun = true;

    screen->speed = play->script ? FULL_SPEED : game_setting(game, SETTING_SPEED);
    if (!venue_may_step(play->venue, game))
        return false;
    const Actions held = controls_tick(&game->controls);
    if (!scripted && actions_have(held, ACTION_REWIND))
        return attempt_rewind(play, game);
    attempt_advance(play, game,
                    scripted ? script_input(play->script, world->tick) : held & ALL_BUTTONS);
    return true;
}

static bool take_event(Screen *screen, Game *game, const WindowEvent *event)
{
    Play *play = (Play *)screen;
    if (venue_event(play->venue, game, event))
        return true;
    const bool escaped = event->kind == WINDOW_PRESS && event->control == KEY_ESCAPE;
    if (game_pressed(game, event, ACTION_RESTART))
        play_restart(play, game);
    else if ((escaped || game_pressed(game, event, ACTION_PAUSE)) &&
             !world_won(&play->venue->stage->world))
        stack_push(&game->stack, pause_open(game));
    return true;
}

static void show_warnings(const Level *level, Game *game)
{
    for (int i = 0; i < int_min(level->warnings.count, WARNING_LIMIT); i++) {
        Error warning;
        error_set(&warning, "%s", level->warnings.lines[i]);
        notices_warn(&game->notices, &warning);
    }
}

static void poll_files(Screen *screen, Game *game, double now)
{
    Play *play = (Play *)screen;
    Reload *reload = &play->reload;
    if (stack_is_leaving(&game->stack) || !reload_is_due(reload, &play->venue->level, now))
        return;
    Error error;
    const double began = clock_now();
    Venue *edited = venue_load(game, &play->venue->source, &error);
    const bool news = edited || !reload->broken || strcmp(error.text, reload->error.text) != 0;
    reload_finish(reload, edited ? nullptr : &error, now, clock_now() - began);
    if (edited) {
        const bool had_won = play->cheering > 0;
        attempt_move(play, game, edited);
        if (had_won && play->cheering == 0)
            close_overlays(play, game);
        notices_remark(&game->notices, "Reloaded");
        show_warnings(&edited->level, game);
    }
    if (news)
        game_wake(game);
}

static void draw_rewind(const Play *play, const Canvas *canvas)
{
    const double strength = fmin(play->rewinding / 8.0, 1);
    canvas_fill(canvas, (WorldRect){0, 0, VIEW_WIDTH, VIEW_HEIGHT},
                colour_with_alpha(COLOUR_BLUE, (unsigned)(80 * strength)));
    label_draw(canvas, (WorldPoint){VIEW_WIDTH / 2.0, 20}, ALIGN_CENTRE, ICON_REWIND, COLOUR_AQUA,
               "Rewind");
}

static void draw(const Screen *screen, const Game *game, const Canvas *canvas, double blend)
{
    const Play *play = (const Play *)screen;
    const Screen *top = game->stack.top;
    const bool raced = game_setting(game, SETTING_GHOST) && run_ghost(&play->run) &&
                       !world_won(&play->venue->stage->world);
    const bool covered = top != screen && top->kind->command;
    venue_draw(
        play->venue, game, canvas,
        (StageLook){.blend = blend, .ghost = raced ? &play->ghost : nullptr, .no_hud = covered});
    if (play->rewinding > 0)
        draw_rewind(play, canvas);
    if (attempt_is_assisted(play) && !covered)
        ui_text(canvas, (WorldPoint){VIEW_WIDTH - 5, 16}, ALIGN_RIGHT, COLOUR_AQUA, "Assist");
    if (play->reload.broken)
        warning_draw(canvas, VIEW_HEIGHT - 6, play->reload.error.text);
}

static void close_play(Screen *screen, Game *game)
{
    Play *play = (Play *)screen;
    ledger_close(play, game);
    run_free(&play->run);
    venue_free(play->venue);
}

static const ScreenKind PLAY = {.name = "Play",
                                .event = take_event,
                                .tick = tick,
                                .poll = poll_files,
                                .draw = draw,
                                .close = close_play};

Screen *play_screen_open(Game *game, Venue *venue)
{
    Play *play = screen_create(game, &PLAY, sizeof *play);
    if (!play) {
        venue_free(venue);
        return nullptr;
    }
    play->screen.tune = venue_tune(venue);
    play->venue = venue;
    play->script = game->options.script;
    play->record = game->options.record;
    game->options.script = nullptr;
    game->options.record = nullptr;
    reload_start(&play->reload, &venue->level);
    if (!play->script)
        show_warnings(&venue->level, game);
    attempt_start(play, game);
    return &play->screen;
}
