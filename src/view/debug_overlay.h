/* What F3 shows: the camera's aim, window, bounds and marks, hitboxes, and a panel of figures. */
#pragma once

#include "camera/camera.h"
#include "gfx/font.h"

typedef struct {
    const Font *font;
    const Level *level;
    const World *world;
    const Camera *camera;
    const Lens *lens;  /* The one that the frame was drawn through. */
    ScreenPoint mouse; /* In the frame's pixels. Outside the frame, nothing is said about it. */
    double frame_ms;
    bool paused;
} DebugOverlay;

void debug_overlay_draw(Scene *scene, const DebugOverlay *overlay);
