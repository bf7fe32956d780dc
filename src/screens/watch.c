/* Watches a replay, with pause, speed and seek. */
#include <stdio.h>

#include "screens/screens.h"
#include "screens/widgets.h"

constexpr int SEEK_TICKS = 2 * TICKS_PER_SECOND;
constexpr int NORMAL_GEAR = 2;
constexpr int BAR_TICKS = 3 * TICKS_PER_SECOND; /* For which the bar stays after a press. */
constexpr int BAR_TOP = 150;
constexpr int BAR_LEFT = 62;
constexpr int BAR_WIDTH = 208;

static const struct {
    int speed, steps; /* The rate of ticks, and the steps to each. */
    const char *name;
} GEARS[] = {{25, 1, "¼×"}, {50, 1, "½×"}, {100, 1, "1×"}, {100, 2, "2×"}, {100, 4, "4×"}};

typedef struct {
    Screen screen;
    Venue *venue;
    Timeline timeline;
    int gear;
    bool paused;
    int bar_ticks;
} Watch;

static int moment(const Watch *watch)
{
    return watch->venue->stage->world.tick;
}

static bool is_over(const Watch *watch)
{
    return moment(watch) == watch->timeline.length;
}

static void seek(Watch *watch, int to)
{
    World world;
    timeline_seek(&watch->timeline, &watch->venue->level, int_clamp(to, 0, watch->timeline.length),
                  &world);
    stage_jump(watch->venue->stage, &world);
}

static bool take_event(Screen *screen, Game *game, const WindowEvent *event)
{
    Watch *watch = (Watch *)screen;
    if (command_for(&game->settings.bindings, event->control) != COMMAND_NONE)
        return false;
    if (game_pressed(game, event, ACTION_RESTART))
        seek(watch, 0);
    return venue_event(watch->venue, game, event);
}

static void take_command(Screen *screen, Game *game, Command command)
{
    Watch *watch = (Watch *)screen;
    watch->bar_ticks = BAR_TICKS;
    watch->gear = int_clamp(watch->gear - command_y(command), 0, COUNT_OF(GEARS) - 1);
    if (command_x(command)) {
        seek(watch, moment(watch) + command_x(command) * SEEK_TICKS);
    } else if (command == COMMAND_OTHER) {
        watch->paused = true;
        seek(watch, moment(watch) + 1);
    } else if (command == COMMAND_CONFIRM) {
        watch->paused = !watch->paused && !is_over(watch);
        if (is_over(watch))
            seek(watch, 0);
    } else if (command == COMMAND_BACK) {
        game_play(game, SOUND_MENU_BACK);
        if (screen->below)
            stack_return(game);
        else
            stack_go(game, title_open(game));
    }
}

static bool tick(Screen *screen, Game *game)
{
    Watch *watch = (Watch *)screen;
    const bool held = watch->paused || game->stack.curtain > 0;
    screen->tune = venue_tune(watch->venue);
    screen->speed = held ? FULL_SPEED : GEARS[watch->gear].speed;
    if (held || !venue_may_step(watch->venue, game))
        return false;
    if (is_over(watch)) {
        const bool cheering = world_won(&watch->venue->stage->world) && !game->interrupted;
        if (cheering)
            venue_step(watch->venue, game, 0);
        return cheering;
    }
    for (int i = 0; i < GEARS[watch->gear].steps && !is_over(watch); i++)
        venue_step(watch->venue, game, watch->timeline.inputs[moment(watch)]);
    watch->bar_ticks = int_max(watch->bar_ticks - 1, 0);
    return true;
}

static void draw_bar(const Watch *watch, const Game *game, const Canvas *canvas)
{
    canvas_fill(canvas, (WorldRect){0, BAR_TOP - 2, VIEW_WIDTH, VIEW_HEIGHT},
                colour_with_alpha(COLOUR_INK, 200));
    const double done = BAR_WIDTH * (double)moment(watch) / int_max(watch->timeline.length, 1);
    plate_draw(canvas, (WorldRect){BAR_LEFT, BAR_TOP + 4, BAR_WIDTH, 4}, COLOUR_DUSK);
    canvas_fill(canvas, (WorldRect){BAR_LEFT, BAR_TOP + 5, done, 2}, COLOUR_AMBER);
    plate_draw(canvas, (WorldRect){BAR_LEFT + done - 2, BAR_TOP + 2, 4, 8}, COLOUR_GOLD);
    char text[32];
    snprintf(text, sizeof text, "Replay %s", GEARS[watch->gear].name);
    ui_text(canvas, (WorldPoint){4, BAR_TOP}, ALIGN_LEFT, COLOUR_GOLD, text);
    ui_text(canvas, (WorldPoint){VIEW_WIDTH - 4, BAR_TOP}, ALIGN_RIGHT, COLOUR_LILAC,
            ui_time(watch->timeline.length).text);

    const Device device = game->controls.device;
    const Hint hints[] = {
        {command_control(COMMAND_CONFIRM, device),
         watch->paused || is_over(watch) ? "Play" : "Pause"},
        {command_control(COMMAND_LEFT, device), nullptr},
        {command_control(COMMAND_RIGHT, device), "Seek"},
        {command_control(COMMAND_UP, device), nullptr},
        {command_control(COMMAND_DOWN, device), "Speed"},
        {command_control(COMMAND_OTHER, device), "Step"},
    };
    hints_draw(canvas, hints, COUNT_OF(hints));
}

static void draw(const Screen *screen, const Game *game, const Canvas *canvas, double blend)
{
    const Watch *watch = (const Watch *)screen;
    /* The time bar lies where their text would. */
    venue_draw(watch->venue, game, canvas, (StageLook){.blend = blend, .no_signs = true});
    const bool wanted = watch->bar_ticks > 0 || watch->paused || is_over(watch);
    if (wanted && !game->inspecting && !game->options.counted)
        draw_bar(watch, game, canvas);
}

static void close_watch(Screen *screen, Game *)
{
    Watch *watch = (Watch *)screen;
    timeline_free(&watch->timeline);
    venue_free(watch->venue);
}

static const ScreenKind WATCH = {.name = "Watch",
                                 .event = take_event,
                                 .command = take_command,
                                 .tick = tick,
                                 .draw = draw,
                                 .close = close_watch};

Screen *watch_open(Game *game, Venue *venue, Timeline timeline)
{
    Watch *watch = screen_create(game, &WATCH, sizeof *watch);
    if (!watch) {
        timeline_free(&timeline);
        venue_free(venue);
        return nullptr;
    }
    watch->screen.tune = venue_tune(venue);
    watch->venue = venue;
    watch->timeline = timeline;
    watch->gear = NORMAL_GEAR;
    watch->bar_ticks = BAR_TICKS;
    stage_restart(venue->stage, timeline.keyframes[0].rules);
    return &watch->screen;
}
