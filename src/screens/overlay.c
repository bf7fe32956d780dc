#include "screens/overlay.h"

#include "screens/screens.h"

void overlay_restart(Screen *overlay, Game *game)
{
    play_restart(play_under(overlay), game);
}

bool overlay_take_restart(Screen *overlay, Game *game, const WindowEvent *event)
{
    const bool pressed = game_shortcut(game, event, ACTION_RESTART);
    if (pressed)
        overlay_restart(overlay, game);
    return pressed;
}

static void go_to_title(Screen *, Game *game)
{
    stack_go(game, title_open(game));
}

static void go_to_levels(Screen *overlay, Game *game)
{
    stack_go(game, select_open(game, play_under(overlay)->venue->place));
}

MenuItem overlay_exit(const Play *play)
{
    return play->venue->place == NOT_IN_CAMPAIGN
               ? (MenuItem){.label = "Title screen", .choose = go_to_title}
               : (MenuItem){.label = "Levels", .choose = go_to_levels};
}
