/* How each kind of thing looks. */
#pragma once

#include "view/stage.h"

/* Draws the things in view. `clock` is the world's, with the fraction of a tick. */
void looks_draw(const Stage *stage, const Canvas *canvas, double clock);

/* The mark that tells which keys and locks, or switches and doors, belong together. */
void looks_draw_badge(const Canvas *canvas, int channel, WorldPoint middle);
