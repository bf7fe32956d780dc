/* What is written over the level: counters, the time, its name, and the text of signs. */
#pragma once

#include "view/stage.h"

void hud_draw(const Stage *stage, Scene *scene, const StageLook *look);
