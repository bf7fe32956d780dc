#include "screens/menu.h"

#include <assert.h>
#include <ctype.h>
#include <math.h>
#include <stdio.h>

constexpr int SLIDE_TICKS = 10;
constexpr int PAGE_WIDTH = 200;
constexpr int PADDING = 8;
constexpr int HEADING_ROOM = 11;
constexpr int LABEL_INSET = 15;
constexpr int VALUE_WIDTH = 72;
constexpr int NOTCHES = 10;

constexpr double POINTER_EASE = 0.45;

void menu_add(Menu *menu, MenuItem item)
{
    assert(menu->count < MENU_ROW_LIMIT);
    menu->items[menu->count++] = item;
}

/* Numbers stop at their ends; named values, and any that Confirm steps through, go round. */
static void adjust(Game *game, Setting setting, Command command)
{
    const SettingRange *range = &SETTING_RANGES[setting];
    const int old = game_setting(game, setting);
    int value = old + (command == COMMAND_LEFT ? -range->step : range->step);
    if (range->value_name || command == COMMAND_CONFIRM)
        value = value > range->high ? range->low : value < range->low ? range->high : value;
    value = int_clamp(value, range->low, range->high);
    if (value != old) {
        game_set(game, setting, value);
        game_play(game, SOUND_MENU_MOVE);
    }
}

void menu_command(Screen *screen, Game *game, Command command)
{
    Menu *menu = (Menu *)screen;
    const MenuItem *item = &menu->items[menu->chosen];
    if (command_y(command)) {
        menu->chosen = floor_mod(menu->chosen + command_y(command), menu->count);
        game_play(game, SOUND_MENU_MOVE);
    } else if (command == COMMAND_BACK && menu->back) {
        game_play(game, SOUND_MENU_BACK);
        menu->back(screen, game);
    } else if (!item->choose && (command_x(command) || command == COMMAND_CONFIRM)) {
        adjust(game, item->setting, command);
    } else if (command == COMMAND_CONFIRM) {
        game_play(game, SOUND_MENU_SELECT);
        item->choose(screen, game);
    }
}

bool menu_tick(Screen *screen, Game *game)
{
    Menu *menu = (Menu *)screen;
    const double gap = menu->chosen - menu->pointer;
    const bool arrived = fabs(gap) < 0.05 || game->stack.top != screen;
    menu->pointer = arrived ? menu->chosen : menu->pointer + gap * POINTER_EASE;
    return !arrived || screen->age <= SLIDE_TICKS;
}

void menu_dismiss([[maybe_unused]] Screen *screen, Game *game)
{
    assert(game->stack.top == screen);
    stack_pop(&game->stack);
}

void menu_quit(Screen *, Game *game)
{
    game->quitting = true;
}

static void draw_notches(const Canvas *canvas, WorldPoint middle, int lit, Colour colour)
{
    for (int i = 0; i < NOTCHES; i++) {
        const double height = 3 + floor(i * 0.6);
        canvas_fill(canvas, (WorldRect){middle.x + 5 * i - 24, middle.y + 10 - height, 3, height},
                    i < lit ? colour : COLOUR_INK);
    }
}

static void draw_value(const Game *game, const Canvas *canvas, WorldPoint middle, Setting setting,
                       bool chosen)
{
    const SettingRange *range = &SETTING_RANGES[setting];
    const int value = game_setting(game, setting);
    const Colour colour = chosen ? COLOUR_GOLD : value ? COLOUR_CREAM : COLOUR_MAUVE;
    char text[32];
    if (range->value_name)
        snprintf(text, sizeof text, "%s", range->value_name(value));
    else
        snprintf(text, sizeof text, "%d%s", value, setting == SETTING_SCALE ? "×" : "%");
    text[0] = (char)toupper((unsigned char)text[0]);
    if (setting == SETTING_MUSIC || setting == SETTING_EFFECTS)
        draw_notches(canvas, middle, value * NOTCHES / range->high, chosen ? colour : COLOUR_AMBER);
    else
        ui_text(canvas, middle, ALIGN_CENTRE, colour, text);
    if (chosen) {
        const double reach = VALUE_WIDTH / 2.0 - 3;
        ui_text(canvas, (WorldPoint){middle.x - reach, middle.y}, ALIGN_CENTRE, COLOUR_LILAC, "<");
        ui_text(canvas, (WorldPoint){middle.x + reach, middle.y}, ALIGN_CENTRE, COLOUR_LILAC, ">");
    }
}

void menu_draw(const Menu *menu, const Game *game, const Canvas *canvas, WorldRect area,
               Align align)
{
    const double y = area.y + round(menu->pointer * MENU_ROW);
    const double x = area.x + (align == ALIGN_CENTRE ? area.w / 2 : LABEL_INSET);
    plate_draw(canvas, (WorldRect){area.x, y, area.w, MENU_ROW}, COLOUR_DUSK);
    ui_icon(canvas, (WorldPoint){area.x + 1, y}, ICON_POINTER);
    for (int i = 0; i < menu->count; i++) {
        const MenuItem *item = &menu->items[i];
        const bool chosen = i == menu->chosen;
        const double top = area.y + i * MENU_ROW;
        ui_text(canvas, (WorldPoint){x, top}, align, chosen ? COLOUR_GOLD : COLOUR_LILAC,
                item->label);
        if (!item->choose)
            draw_value(game, canvas, (WorldPoint){area.x + area.w - VALUE_WIDTH / 2.0 - 2, top},
                       item->setting, chosen);
    }
}

WorldRect menu_draw_panel(const Menu *menu, const Canvas *canvas, double blend, Point size,
                          const char *heading)
{
    const double arrival = screen_ease(&menu->screen, blend, 0, SLIDE_TICKS);
    const int w = size.x + 2 * PADDING, h = size.y + HEADING_ROOM + PADDING - 3;
    const WorldRect panel = {floor((VIEW_WIDTH - w) / 2.0),
                             floor(fmax((VIEW_HEIGHT - h) / 2.0 - 4, 8) + 10 * (1 - arrival)), w,
                             h};
    veil_draw(canvas, menu->screen.below->kind->overlay ? 1 : arrival);
    ui_panel(canvas, panel);
    const double width = fmin(font_width(canvas->art->font, heading) + 24, VIEW_WIDTH);
    ui_panel(canvas, (WorldRect){floor((VIEW_WIDTH - width) / 2), panel.y - 8, width, 18});
    ui_text(canvas, (WorldPoint){VIEW_WIDTH / 2.0, panel.y - 5}, ALIGN_CENTRE, COLOUR_GOLD,
            heading);
    return (WorldRect){panel.x + PADDING, panel.y + HEADING_ROOM, size.x, size.y};
}

void menu_draw_help(const Menu *menu, const Game *game, const Canvas *canvas)
{
    const MenuItem *item = &menu->items[menu->chosen];
    const Device device = game->controls.device;
    const Hint hints[] = {{command_control(COMMAND_CONFIRM, device), "Choose"},
                          {command_control(COMMAND_BACK, device), "Back"}};
    const Hint changes[] = {{command_control(COMMAND_LEFT, device), nullptr},
                            {command_control(COMMAND_RIGHT, device), "Change"},
                            hints[1]};
    if (item->help)
        ui_text(canvas, (WorldPoint){VIEW_WIDTH / 2.0, VIEW_HEIGHT - 14}, ALIGN_CENTRE,
                COLOUR_CREAM, item->help);
    else if (item->choose)
        hints_draw(canvas, hints, COUNT_OF(hints));
    else
        hints_draw(canvas, changes, COUNT_OF(changes));
}

void menu_draw_page(const Screen *screen, const Game *game, const Canvas *canvas, double blend)
{
    const Menu *menu = (const Menu *)screen;
    const Point size = {PAGE_WIDTH, menu->count * MENU_ROW};
    menu_draw(menu, game, canvas, menu_draw_panel(menu, canvas, blend, size, screen->kind->name),
              ALIGN_LEFT);
    menu_draw_help(menu, game, canvas);
}
