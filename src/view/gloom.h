/* The dark that follows the player through a chase. */
#pragma once

#include "view/canvas.h"

/* It travels `way`, and has come as far as `edge`. `age` is in ticks. */
void gloom_draw(const Canvas *canvas, Direction way, double edge, int age);
