/* The pictures of one world. */
#pragma once

#include "level/level.h"
#include "view/art.h"

typedef enum {
    PART_GROUND, /* Sixteen cases across, variants down. */
    PART_DEEP,
    PART_EARTH,
    PART_SLOPES,
    PART_LEDGE,
    PART_SKY,
    PART_FAR,
    PART_MIDDLE,
    PART_NEAR,
    PART_PROPS, /* A prop to a row, its frames across. */
    PART_LANDMARKS,
    PART_WEATHER,
    PART_COUNT
} ThemePart;

typedef struct {
    Theme theme;
    Strip parts[PART_COUNT];
} ThemeArt;

/* Free it even if this fails. */
bool theme_art_load(ThemeArt *theme_art, const Art *art, Theme theme, Error *error);
void theme_art_free(ThemeArt *theme_art);

static inline const Image *theme_frame(const ThemeArt *art, ThemePart part, int frame)
{
    return strip_frame(&art->parts[part], frame);
}
