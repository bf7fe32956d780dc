/* Holding Up or Down, and nothing else, while standing. */
#pragma once

#include "camera/sight.h"

typedef struct {
    int held;     /* Ticks; negative for Up. */
    int progress; /* Ticks of the way there; negative for Up. */
} Peek;

/* Returns how much of a peek shows: from -1, all the way up, to 1. */
double peek_step(Peek *peek, const Sight *sight);
