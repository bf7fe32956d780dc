/* The title, in the world that the player has reached. */
#include <math.h>

#include "screens/diorama.h"
#include "screens/journey.h"
#include "screens/menu.h"
#include "screens/screens.h"
#include "screens/summary.h"

constexpr int ARRIVAL_TICKS = 45;
constexpr int HOP_EVERY = 170;
constexpr int BEACON_X = 292;
constexpr int MENU_WIDTH = 88;
constexpr int MENU_TOP = 92;

constexpr WorldPoint LOGO = {VIEW_WIDTH / 2.0, 44};
constexpr Burst EMBERS = {SPRITE_SPARK, 1, 60, {92, 14}, {0.08, -0.35}, {0.12, 0.15}, 0};
static const double HOPS[] = {58, 104, 58, 30};

typedef struct {
    Menu menu;
    Diorama diorama;
    int place;
    Summary level;
} Title;

static void play(Screen *screen, Game *game)
{
    journey_play(game, ((Title *)screen)->place);
}

static void levels(Screen *screen, Game *game)
{
    stack_go(game, select_open(game, ((Title *)screen)->place));
}

static bool take_event(Screen *screen, Game *game, const WindowEvent *event)
{
    const bool started = event->kind == WINDOW_PRESS && event->control == PAD_START;
    if (started)
        menu_command(screen, game, COMMAND_CONFIRM);
    return started;
}

static void point_at_quit(Screen *screen, Game *)
{
    Menu *menu = (Menu *)screen;
    menu->chosen = menu->count - 1;
}

static bool tick(Screen *screen, Game *game)
{
    Diorama *diorama = &((Title *)screen)->diorama;
    if (screen->age % HOP_EVERY == 0)
        diorama_hop(diorama, HOPS[(screen->age / HOP_EVERY) % COUNT_OF(HOPS)]);
    if (screen->age % 6 == 0)
        particles_add(&diorama->sparks, &EMBERS, LOGO);
    diorama_step(diorama);
    return menu_tick(screen, game) || !game->interrupted || screen->age < ARRIVAL_TICKS;
}

static void draw(const Screen *screen, const Game *game, const Canvas *canvas, double blend)
{
    const Title *title = (const Title *)screen;
    const Diorama *diorama = &title->diorama;
    diorama_draw_land(diorama, canvas, blend);
    diorama_draw_beacon(diorama, canvas, diorama_ground(diorama, BEACON_X), true);
    diorama_draw_life(diorama, canvas, blend);
    if (game->stack.top != screen)
        return;

    const double arrival = screen_ease(screen, blend, 0, ARRIVAL_TICKS);
    const double sway = 1.5 * sin((screen->age + blend) / 40);
    canvas_centre(canvas, art_frame(canvas->art, SPRITE_LOGO, 0),
                  (WorldPoint){LOGO.x, LOGO.y + sway - 80 * (1 - arrival)}, (Style){});

    const Menu *menu = &title->menu;
    const WorldRect rows = {(VIEW_WIDTH - MENU_WIDTH) / 2.0, MENU_TOP, MENU_WIDTH,
                            menu->count * MENU_ROW};
    ui_panel(canvas, (WorldRect){rows.x - 6, rows.y - 6, rows.w + 12, rows.h + 12});
    menu_draw(menu, game, canvas, rows, ALIGN_CENTRE);
    const char *verb = menu->chosen == 0 ? title->level.name : "Choose";
    hints_draw(canvas, &(Hint){command_control(COMMAND_CONFIRM, game->controls.device), verb}, 1);
}

static void close_title(Screen *screen, Game *)
{
    diorama_free(&((Title *)screen)->diorama);
}

static const ScreenKind TITLE = {.name = "Title",
                                 .event = take_event,
                                 .command = menu_command,
                                 .tick = tick,
                                 .draw = draw,
                                 .close = close_title};

Screen *title_open(Game *game)
{
    if (game->campaign.level_count == 0) { /* Only a level from the command line could be played. */
        game->quitting = true;
        return nullptr;
    }
    Title *title = screen_create(game, &TITLE, sizeof *title);
    if (!title)
        return nullptr;
    Menu *menu = &title->menu;
    title->place = progress_current(&game->progress, &game->campaign);
    title->level = summary_load(game, title->place);
    if (!diorama_open(&title->diorama, game, DIORAMA_VALLEY, title->level.theme,
                      title->level.hour)) {
        screen_free(&menu->screen, game);
        return nullptr;
    }
    diorama_place(&title->diorama, HOPS[0]);
    menu_add(menu, (MenuItem){.label = title->place ? "Continue" : "Play", .choose = play});
    menu_add(menu, (MenuItem){.label = "Levels", .choose = levels});
    menu_add(menu, (MenuItem){.label = "Options", .choose = options_show});
    menu_add(menu, (MenuItem){.label = "Quit", .choose = menu_quit});
    menu->back = point_at_quit;
    menu->screen.tune = TUNE_TITLE;
    return &menu->screen;
}
