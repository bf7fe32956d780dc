/* What the menus that go straight on a play screen have in common. */
#pragma once

#include "screens/menu.h"
#include "screens/play.h"

static inline Play *play_under(const Screen *overlay)
{
    return (Play *)overlay->below;
}

/* Suits MenuAction. */
void overlay_restart(Screen *overlay, Game *game);

/* Restarts if the event is the key for that, and returns whether it was. */
bool overlay_take_restart(Screen *overlay, Game *game, const WindowEvent *event);

/* The row that leaves the level. */
MenuItem overlay_exit(const Play *play);
