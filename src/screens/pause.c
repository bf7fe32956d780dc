/* The pause menu, and the lighter pause that leaves the level in sight while the window has lost
 * the focus: that is when a level's maker is editing it. */
#include "screens/journey.h"
#include "screens/overlay.h"
#include "screens/screens.h"

constexpr int MENU_WIDTH = 100;
constexpr int TIMES_WIDTH = 86;
constexpr int GAP = 12;

static void skip(Screen *screen, Game *game)
{
    play_skip(play_under(screen), game);
}

static bool take_event(Screen *screen, Game *game, const WindowEvent *event)
{
    if (!game_shortcut(game, event, ACTION_PAUSE))
        return overlay_take_restart(screen, game, event);
    menu_command(screen, game, COMMAND_BACK);
    return true;
}

static void draw_times(const Play *play, const Canvas *canvas, WorldPoint at)
{
    const Level *level = &play->venue->level;
    const World *world = &play->venue->stage->world;
    label_draw(canvas, at, ALIGN_LEFT, ICON_CLOCK, COLOUR_CREAM, "%s", ui_time(world->tick).text);
    at.y += MENU_ROW + 1;
    label_draw(canvas, at, ALIGN_LEFT, ICON_COIN, COLOUR_CREAM, "%d/%d", world->coins,
               level->counts[THING_COIN]);
    if (level->counts[THING_GEM])
        ui_icon(canvas, (WorldPoint){at.x + TIMES_WIDTH - 20, at.y},
                world->gems ? ICON_GEM : ICON_NO_GEM);
    at.y += MENU_ROW + 5;
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE && level->par_ticks;
         medal--, at.y += MENU_ROW + 1)
        label_draw(canvas, at, ALIGN_LEFT, medal_icon(medal), COLOUR_LILAC, "%s",
                   ui_time(medal_ticks(medal, level->par_ticks)).text);
    if (play->best_ticks) {
        ui_text(canvas, (WorldPoint){at.x, at.y + 2}, ALIGN_LEFT, COLOUR_MAUVE, "Best");
        ui_text(canvas, (WorldPoint){at.x + 28, at.y + 2}, ALIGN_LEFT, COLOUR_GOLD,
                ui_time(play->best_ticks).text);
    }
}

static void draw_pause(const Screen *screen, const Game *game, const Canvas *canvas, double blend)
{
    const Menu *menu = (const Menu *)screen;
    const Play *play = play_under(screen);
    const char *name = play->venue->level.name;
    const Point size = {MENU_WIDTH + GAP + TIMES_WIDTH, 7 * MENU_ROW};
    const WorldRect area = menu_draw_panel(menu, canvas, blend, size, *name ? name : "Paused");
    menu_draw(menu, game, canvas, (WorldRect){area.x, area.y, MENU_WIDTH, area.h}, ALIGN_LEFT);
    canvas_fill(canvas, (WorldRect){area.x + MENU_WIDTH + 5, area.y + 2, 1, area.h - 4},
                COLOUR_DUSK);
    draw_times(play, canvas, (WorldPoint){area.x + MENU_WIDTH + GAP, area.y});
    const Hint hints[] = {{game_control(game, ACTION_REWIND), "Hold to rewind"},
                          {game_control(game, ACTION_RESTART), "Restart"},
                          {game_control(game, ACTION_CAMERA), "Camera"}};
    if (menu->items[menu->chosen].help)
        menu_draw_help(menu, game, canvas);
    else
        hints_draw(canvas, hints, COUNT_OF(hints));
}

static const ScreenKind PAUSE = {.name = "Pause",
                                 .overlay = true,
                                 .hush = true,
                                 .event = take_event,
                                 .command = menu_command,
                                 .tick = menu_tick,
                                 .draw = draw_pause};

Screen *pause_open(Game *game)
{
    Menu *menu = screen_create(game, &PAUSE, sizeof *menu);
    if (!menu)
        return nullptr;
    const Play *play = (const Play *)stack_scene(&game->stack);
    menu_add(menu, (MenuItem){.label = "Resume", .choose = menu_dismiss});
    menu_add(menu, (MenuItem){.label = "Restart", .choose = overlay_restart});
    menu_add(menu, (MenuItem){.label = "Options", .choose = options_show});
    menu_add(menu, (MenuItem){.label = "Assist", .choose = assist_show});
    if (journey_has_next(play->venue))
        menu_add(
            menu,
            (MenuItem){.label = "Skip level", .choose = skip, .help = "You can come back to it"});
    menu_add(menu, overlay_exit(play));
    menu_add(menu, (MenuItem){.label = "Quit", .choose = menu_quit});
    menu->back = menu_dismiss;
    game_play(game, SOUND_PAUSE);
    return &menu->screen;
}

/* Any press goes back to play; pause, restart and the like also do what they always do. */
static bool come_back(Screen *screen, Game *game, const WindowEvent *event)
{
    Screen *play = screen->below;
    if (event->kind != WINDOW_PRESS)
        return true;
    stack_pop(&game->stack);
    return play->kind->event(play, game, event);
}

static void draw_away(const Screen *, const Game *, const Canvas *canvas, double)
{
    tag_draw(canvas, 5, COLOUR_CREAM, "Paused: press any key");
}

static const ScreenKind AWAY = {
    .name = "Away", .overlay = true, .hush = true, .event = come_back, .draw = draw_away};

Screen *away_open(Game *game)
{
    return screen_create(game, &AWAY, sizeof(Screen));
}
