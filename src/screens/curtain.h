/* The change of scene: a darkness with burning edges that sweeps across the view. */
#pragma once

#include "view/canvas.h"

/* `sweep` runs from -1, still off to the left, through 0, covering all, to 1, gone to the right. */
void curtain_draw(const Canvas *canvas, double sweep);
