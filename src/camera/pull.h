/* What draws the aim aside: the level's attractors and, under `smart`, threats from behind. */
#pragma once

#include "camera/shot.h"

/* `aim`, moved. Attractors measure their distance from `target`. */
WorldPoint pull_aim(const Shot *shot, const Sight *sight, WorldPoint target, WorldPoint aim,
                    double zoom);

/* Where an attractor is now. Returns false once the thing that it sits on is gone. */
bool attractor_place(const CameraMark *attractor, const Sight *sight, WorldPoint *place);
