/* A made-up map of three layers of 16-pixel tiles, with 100 sprites on the screen. */
#pragma once

#include "bench/tiles/film.h"

enum { SEEDED_VARIANTS = 16 };

typedef struct {
    Image *solid[SEEDED_VARIANTS], *edge[SEEDED_VARIANTS], *sprite[SEEDED_VARIANTS];
} Seeded;

Seeded seeded_create(void);
void seeded_free(Seeded *seeded);
void seeded_film(const Seeded *seeded, int scale, Film *film);
