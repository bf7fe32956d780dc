/* The options, and the assists. */
#include "screens/menu.h"
#include "screens/screens.h"

static const MenuItem OPTION_ITEMS[] = {
    {"Music", nullptr, SETTING_MUSIC, nullptr},
    {"Sounds", nullptr, SETTING_EFFECTS, nullptr},
    {"Fullscreen", nullptr, SETTING_FULLSCREEN, "F11 switches it at any time"},
    {"Window size", nullptr, SETTING_SCALE, nullptr},
    {"Camera", nullptr, SETTING_CAMERA, "How the view follows you, where a level does not choose"},
    {"Screen shake", nullptr, SETTING_SHAKE, nullptr},
    {"Flashes", nullptr, SETTING_FLASHES, nullptr},
    {"Ghost", nullptr, SETTING_GHOST, "Race your best run"},
    {.label = "Controls", .choose = rebind_show},
    {.label = "Assist", .choose = assist_show, .help = "Make the game as gentle as you like"},
    {.label = "Back", .choose = menu_dismiss},
};

static const MenuItem ASSIST_ITEMS[] = {
    {"Game speed", nullptr, SETTING_SPEED, "The same jumps, with more time to think"},
    {"Invincible", nullptr, SETTING_INVINCIBLE, "Only a fall sends you back"},
    {"Forgiving jumps", nullptr, SETTING_LONG_GRACE, "A late or early press still jumps"},
    {.label = "Back", .choose = menu_dismiss, .help = "Assisted runs count for all but best times"},
};

static const ScreenKind OPTIONS = {.name = "Options",
                                   .overlay = true,
                                   .command = menu_command,
                                   .tick = menu_tick,
                                   .draw = menu_draw_page};
static const ScreenKind ASSIST = {.name = "Assist",
                                  .overlay = true,
                                  .command = menu_command,
                                  .tick = menu_tick,
                                  .draw = menu_draw_page};

static void show_page(Game *game, const ScreenKind *kind, const MenuItem items[], int count)
{
    Menu *menu = screen_create(game, kind, sizeof *menu);
    if (!menu)
        return;
    for (int i = 0; i < count; i++)
        menu_add(menu, items[i]);
    menu->back = menu_dismiss;
    stack_push(&game->stack, &menu->screen);
}

void options_show(Screen *, Game *game)
{
    show_page(game, &OPTIONS, OPTION_ITEMS, COUNT_OF(OPTION_ITEMS));
}

void assist_show(Screen *, Game *game)
{
    show_page(game, &ASSIST, ASSIST_ITEMS, COUNT_OF(ASSIST_ITEMS));
}
