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
    PART_FAR,
    PART_MIDDLE,
    PART_NEAR,
    PART_PROPS, /* A prop to a row, its frames across. */
    PART_LANDMARKS,
    PART_WEATHER,
    PART_SKY,
    PART_COUNT
} ThemePart;

typedef struct {
    Theme theme;
    int hour;
    Strip parts[PART_COUNT];
} ThemeArt;

/* `hour` counts from 1; one past the theme's last is its last. Free it even if this fails. */
[[nodiscard]] bool theme_art_load(ThemeArt *theme_art, const Art *art, Theme theme, int hour,
                                  Error *error);
void theme_art_free(ThemeArt *theme_art);

static inline const Image *theme_frame(const ThemeArt *art, ThemePart part, int frame)
{
    return strip_frame(&art->parts[part], frame);
}
