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

/* Of a world that has just started. */
Sight sight_first(const Level *level, const World *world);

/* Of a world that has just stepped. `before` is where the player's centre was. */
Sight sight_of(const Level *level, const World *world, WorldPoint before);

/* The centre of a thing as it stands now, or of the player for NO_THING. */
WorldPoint sight_centre(const Sight *sight, int thing);

bool sight_has_event(const Sight *sight, EventKind kind);

/* The centres from which the player's box is at least `margin` inside the view. */
Span sight_keeping_player(const Sight *sight, Axis axis, double zoom, double margin);
