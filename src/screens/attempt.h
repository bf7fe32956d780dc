/* Every way in which the play screen changes its world. Each keeps the stage, the run, the ghost
 * and the ledger in step, and follows the assists in the settings. */
#pragma once

#include "screens/play.h"

void attempt_start(Play *play, Game *game);

/* One tick forward. */
void attempt_advance(Play *play, Game *game, Input input);

/* One tick of holding rewind. Returns false if there is no farther back to go. */
bool attempt_rewind(Play *play, const Game *game);

/* Takes over an edited level in place of the old one. If only its looks have changed the run goes
 * on untouched; otherwise a new one starts, where the player was if that is safe. */
void attempt_move(Play *play, Game *game, Venue *edited);

/* Whether an assist is on now. */
bool attempt_is_assisted(const Play *play);
