/* The game itself: a run to the right from the start of each world's first level. */
#pragma once

#include "bench/tiles/film.h"

bool worlds_film(int scale, FilmViewer *viewer, void *context, Error *error);
