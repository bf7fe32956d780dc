/* The inputs that are worth trying from a state. */
#pragma once

#include "sim/world.h"

constexpr int CHOICE_LIMIT = 3 * 3 * 2 * 2;

typedef struct {
    int count;
    Input inputs[CHOICE_LIMIT];
} Choices;

/* Left and right always; jump unless it can do nothing; up, down and dig where a ladder, a drop or
 * earth is close enough to matter within `ticks`. What is held now comes first. */
Choices choices_for(const World *world, const Level *level, int ticks);
