/* The screen on which a level is played, as the overlays on it see it. */
#pragma once

#include "screens/reload.h"
#include "screens/run.h"
#include "screens/venue.h"

typedef struct {
    Screen screen;
    Venue *venue;
    Run run;
    Reload reload;
    Puppet ghost;
    const Script *script; /* Until it is restarted. A scripted run earns nothing. */
    const char *record;   /* Where to save the run, or nullptr. */
    bool recorded;        /* A winning run is there. */
    bool begun;           /* Its first tick has come. */
    int rewinding;        /* Ticks for which rewind has been held. */
    int cheering;         /* Ticks since the goal. */
    int best_ticks;       /* Before this run; 0 if there is none. */
} Play;

/* Takes the venue over, even on failure, of which it tells the player. */
Screen *play_screen_open(Game *game, Venue *venue);

/* Closes the overlays too. */
void play_restart(Play *play, Game *game);

/* Passes a level of the campaign unfinished, and goes on. */
void play_skip(Play *play, Game *game);

/* Whether the run may set a best time. */
static inline bool play_is_timed(const Play *play)
{
    return !play->run.helped && !play->script;
}
