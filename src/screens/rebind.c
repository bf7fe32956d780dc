/* The controls: choose an action, then press any key or button for it. */
#include <stdio.h>

#include "screens/menu.h"
#include "screens/screens.h"

/* A pad has no button to spare for cancelling, so the wait runs out. */
constexpr int LISTEN_TICKS = 4 * TICKS_PER_SECOND;
constexpr int WIDTH = 290;
constexpr int FIRST_COLUMN = 76;
constexpr int COLUMN = 106;

typedef struct {
    Menu menu;     /* Its first rows are the actions. */
    int listening; /* Ticks left to wait for a control. */
} Rebind;

static const char *const LABELS[ACTION_COUNT] = {
    [ACTION_LEFT] = "Left",     [ACTION_RIGHT] = "Right",     [ACTION_UP] = "Up",
    [ACTION_DOWN] = "Down",     [ACTION_JUMP] = "Jump",       [ACTION_DIG] = "Dig",
    [ACTION_REWIND] = "Rewind", [ACTION_RESTART] = "Restart", [ACTION_PAUSE] = "Pause",
    [ACTION_CAMERA] = "Camera",
};

static void keep(Game *game)
{
    game->settings.bindings_chosen = true;
    game_save_settings(game);
}

static void listen_for_control(Screen *screen, Game *)
{
    ((Rebind *)screen)->listening = LISTEN_TICKS;
}

static void reset(Screen *, Game *game)
{
    game->settings.bindings = DEFAULT_BINDINGS;
    keep(game);
}

static bool take_event(Screen *screen, Game *game, const WindowEvent *event)
{
    Rebind *rebind = (Rebind *)screen;
    if (!rebind->listening || event->kind != WINDOW_PRESS)
        return false;
    rebind->listening = 0;
    const bool reserved = event->control == KEY_ESCAPE || event->control == KEY_F3;
    game_play(game, reserved ? SOUND_MENU_BACK : SOUND_MENU_SELECT);
    if (!reserved) {
        bindings_assign(&game->settings.bindings, (Action)rebind->menu.chosen, event->control);
        keep(game);
    }
    return true;
}

static bool tick(Screen *screen, Game *game)
{
    Rebind *rebind = (Rebind *)screen;
    rebind->listening = int_max(rebind->listening - 1, 0);
    return menu_tick(screen, game) || rebind->listening;
}

static void draw_controls(const Game *game, const Canvas *canvas, WorldPoint row, int action)
{
    for (int device = 0; device < DEVICE_COUNT; device++) {
        WorldPoint at = {row.x + FIRST_COLUMN + device * COLUMN, row.y};
        for (int slot = 0; slot < BINDING_SLOTS; slot++)
            at.x += 3 + keycap_draw(canvas, at, ALIGN_LEFT,
                                    game->settings.bindings.slots[action][device][slot]);
    }
}

static void draw(const Screen *screen, const Game *game, const Canvas *canvas, double blend)
{
    const Rebind *rebind = (const Rebind *)screen;
    const Menu *menu = &rebind->menu;
    const WorldRect area = menu_draw_panel(
        menu, canvas, blend, (Point){WIDTH, menu->count * MENU_ROW}, "Keys and gamepad");
    menu_draw(menu, game, canvas, area, ALIGN_LEFT);
    for (int action = 0; action < ACTION_COUNT; action++) {
        const WorldPoint row = {area.x, area.y + action * MENU_ROW};
        if (!rebind->listening || action != menu->chosen) {
            draw_controls(game, canvas, row, action);
            continue;
        }
        char text[48];
        snprintf(text, sizeof text, "Press a key or a button...  %d",
                 1 + (rebind->listening - 1) / TICKS_PER_SECOND);
        ui_text(canvas, (WorldPoint){row.x + FIRST_COLUMN, row.y}, ALIGN_LEFT, COLOUR_GOLD, text);
    }
    if (rebind->listening)
        hints_draw(canvas, &(Hint){KEY_ESCAPE, "Cancel"}, 1);
    else
        menu_draw_help(menu, game, canvas);
}

static const ScreenKind REBIND = {.name = "Controls",
                                  .overlay = true,
                                  .event = take_event,
                                  .command = menu_command,
                                  .tick = tick,
                                  .draw = draw};

void rebind_show(Screen *, Game *game)
{
    Rebind *rebind = screen_create(game, &REBIND, sizeof *rebind);
    if (!rebind)
        return;
    Menu *menu = &rebind->menu;
    for (int action = 0; action < ACTION_COUNT; action++)
        menu_add(menu, (MenuItem){.label = LABELS[action], .choose = listen_for_control});
    menu_add(menu, (MenuItem){"Stick dead zone", nullptr, SETTING_DEAD_ZONE,
                              "Raise it if the ember drifts by itself"});
    menu_add(menu, (MenuItem){.label = "Reset keys and buttons", .choose = reset});
    menu->back = menu_dismiss;
    stack_push(&game->stack, &menu->screen);
}
