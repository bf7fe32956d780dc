/* What play leaves behind: progress, ghosts and the recording. Failures are told to the player. */
#pragma once

#include "screens/play.h"

/* Finds the best time and the ghost to race. */
void ledger_open(Play *play, Game *game);

/* Makes the level the one to go on with. */
void ledger_enter(const Play *play, Game *game);

void ledger_die(const Play *play, Game *game);
void ledger_win(Play *play, Game *game);
void ledger_skip(const Play *play, Game *game);
void ledger_close(Play *play, Game *game);
