/* Opens each kind of screen but play (play.h). Each returns nullptr on failure, having told the
 * player. */
#pragma once

#include "screens/venue.h"
#include "sim/timeline.h"

Screen *title_open(Game *game);

/* With the ember at this level of the campaign. */
Screen *select_open(Game *game, int place);

/* Lights the beacons from this level to the end of its trail, and goes on to the finale. */
Screen *ending_open(Game *game, int place);
Screen *finale_open(Game *game);

/* Takes the venue and the timeline over, even on failure. */
Screen *watch_open(Game *game, Venue *venue, Timeline timeline);

/* Overlays that go straight on a play screen. */
Screen *pause_open(Game *game);
Screen *away_open(Game *game);
Screen *results_open(Game *game);

/* Overlays for any menu to show: each suits MenuAction. */
void options_show(Screen *from, Game *game);
void assist_show(Screen *from, Game *game);
void rebind_show(Screen *from, Game *game);
