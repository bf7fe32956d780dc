/* A column of things to choose or to set: the one widget of every menu. */
#pragma once

#include "screens/game.h"
#include "screens/widgets.h"

constexpr int MENU_ROW_LIMIT = 12;
constexpr int MENU_ROW = 12;

typedef void MenuAction(Screen *screen, Game *game);

typedef struct {
    const char *label;
    MenuAction *choose; /* Or nullptr, and the row shows and changes `setting`. */
    Setting setting;
    const char *help; /* Or nullptr. */
} MenuItem;

/* A screen that is a menu begins with one of these in place of a Screen. */
typedef struct {
    Screen screen;
    MenuItem items[MENU_ROW_LIMIT];
    int count, chosen;
    double pointer;   /* The row that it has reached on its way to the chosen one. */
    MenuAction *back; /* Or nullptr. */
} Menu;

void menu_add(Menu *menu, MenuItem item);

/* Each suits ScreenKind. */
void menu_command(Screen *screen, Game *game, Command command);
bool menu_tick(Screen *screen, Game *game);

/* Each suits MenuAction: one closes the overlay, the other the game. */
void menu_dismiss(Screen *screen, Game *game);
void menu_quit(Screen *screen, Game *game);

/* The rows, from the top of `area` down and as wide as it. */
void menu_draw(const Menu *menu, const Game *game, const Canvas *canvas, WorldRect area,
               Align align);

/* Veils the scene and draws a panel of this size that slides to the middle of the view, with a
 * heading on its top edge. Returns the room inside. */
WorldRect menu_draw_panel(const Menu *menu, const Canvas *canvas, double blend, Point size,
                          const char *heading);

/* Along the bottom of the view: the chosen row's help, or else the keys. */
void menu_draw_help(const Menu *menu, const Game *game, const Canvas *canvas);

/* Suits ScreenKind for a plain panel of rows, with the kind's name as its heading. */
void menu_draw_page(const Screen *screen, const Game *game, const Canvas *canvas, double blend);
