/* A made-up map of three layers of 16-pixel tiles, with 100 sprites on the screen. */
#pragma once

#include "bench/tiles/film.h"

bool seeded_film(int scale, FilmViewer *viewer, void *context, Error *error);
