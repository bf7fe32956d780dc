/* A scene's list, as the renderer reads it. */
#pragma once

#include "gfx/scene.h"

/* How a draw is mixed with what is behind it. */
typedef enum : uint8_t {
    MIX_COPY,
    MIX_CUT_OUT,
    MIX_BLEND,
    MIX_TINTED_CUT_OUT, /* From here on they are tinted. */
    MIX_TINTED_BLEND,
    MIX_TINTED_GLOW,
    MIX_TURNED, /* At an angle: see turn.h. */
} Mix;

typedef struct {
    const Image *image; /* nullptr for a fill. */
    ScreenRect to;
    ScreenRect shown; /* The pixels that it may change: clipped, and never none. */
    Colour tint;      /* With the fade in it; white changes nothing. A fill's colour. */
    uint8_t flip;
    bool glow;
    Mix mix;      /* Follows from the rest. */
    double angle; /* Only with MIX_TURNED. */
} Draw;

typedef struct {
    Draw *items; /* Back to front. */
    int count;
    int width, height;
    Colour background;
} DrawList;

/* A part of what a draw shows. */
typedef struct {
    const Draw *draw;
    ScreenRect area;
} Patch;

static inline Mix mix_for_fill(Colour colour)
{
    return colour_alpha(colour) == 255 ? MIX_COPY : MIX_BLEND;
}

/* For an upright image that is not empty. */
static inline Mix mix_for_image(ImageKind kind, Colour tint, bool glow)
{
    static const Mix UNTINTED[] = {
        [IMAGE_OPAQUE] = MIX_COPY, [IMAGE_CUT_OUT] = MIX_CUT_OUT, [IMAGE_TRANSLUCENT] = MIX_BLEND};
    if (glow)
        return MIX_TINTED_GLOW;
    if (tint == COLOUR_WHITE)
        return UNTINTED[kind];
    return colour_alpha(tint) != 255 || kind == IMAGE_TRANSLUCENT ? MIX_TINTED_BLEND
                                                                  : MIX_TINTED_CUT_OUT;
}

const DrawList *scene_list(const Scene *scene);
