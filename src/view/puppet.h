/* How a player looks: the one in play, or a ghost. */
#pragma once

#include "sim/world.h"
#include "view/canvas.h"

typedef struct {
    WorldPoint foot, foot_before; /* The middle of the bottom edge, now and a tick ago. */
    double sink;                  /* The box rests on a slope by its corner; the feet go lower. */
    Sprite sprite;
    int age; /* Ticks that it has shown this sprite, or spent moving on a ladder. */
    int facing;
} Puppet;

void puppet_start(Puppet *puppet, const World *world, const Level *level);

/* Call it after each world_step. */
void puppet_step(Puppet *puppet, const World *world, const Level *level);

/* `blend` is from 0, the tick before, to 1, this tick. */
WorldPoint puppet_middle(const Puppet *puppet, double blend);
void puppet_draw(const Puppet *puppet, const Canvas *canvas, double blend, bool ghost);
