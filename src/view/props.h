/* Scatters a theme's plants, stones and landmarks over a level, the same way every time. */
#pragma once

#include "view/terrain.h"

/* `age` is in ticks. */
void props_draw(const Canvas *canvas, const ThemeArt *art, const Level *level, int age);
