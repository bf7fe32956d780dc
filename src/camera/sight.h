/* What the camera sees of one tick. */
#pragma once

#include "camera/span.h"
#include "sim/world.h"

typedef struct {
    const Level *level;
    const World *world;
    WorldPoint player;   /* The centre of its box, between units too. */
    WorldPoint velocity; /* How far it moved in this tick, whatever moved it. */
    bool fresh;          /* There is no earlier tick to carry on from. */
} Sight;

WorldPoint player_centre(const Player *player);

/* The centre of a thing as it stands now, or of the player for NO_THING. */
WorldPoint sight_centre(const Sight *sight, int thing);

bool sight_has_event(const Sight *sight, EventKind kind);

/* The centres from which the player's box is at least `margin` inside the view. */
Span sight_keeping_player(const Sight *sight, Axis axis, double zoom, double margin);

/* The axis along which a chase or a scroll advances, and its direction there: 1 or -1. */
Axis front_axis(const Thing *front);
int front_sign(const Thing *front);
