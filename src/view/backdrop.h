/* What lies behind a level, and its weather. Neither has any state. */
#pragma once

#include "view/canvas.h"
#include "view/theme_art.h"

/* The sky and three layers. `canvas` looks at a level that is `height` units tall. `age` is
 * in ticks. */
void backdrop_draw(const Canvas *canvas, const ThemeArt *art, int height, int age);

/* `time` is in ticks. */
void weather_draw(const Canvas *canvas, const ThemeArt *art, double time);
