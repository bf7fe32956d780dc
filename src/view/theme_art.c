#include "view/theme_art.h"

#include <stdio.h>

#include "base/file.h"
#include "platform/image_file.h"

/* All but the sky, which has a file for each hour. */
static const StripFile FILES[PART_SKY] = {
    [PART_GROUND] = {"ground", 16, 16, 64},
    [PART_DEEP] = {"deep", 16, 16, 64},
    [PART_EARTH] = {"earth", 16, 16, 64},
    [PART_SLOPES] = {"slopes", 16, 32, 2},
    [PART_LEDGE] = {"ledge", 16, 16, 4},
    [PART_FAR] = {"far", 480, VIEW_HEIGHT, ANY_COUNT},
    [PART_MIDDLE] = {"middle", 480, VIEW_HEIGHT, ANY_COUNT},
    [PART_NEAR] = {"near", 480, VIEW_HEIGHT, ANY_COUNT},
    [PART_PROPS] = {"props", 16, 16, 32},
    [PART_LANDMARKS] = {"landmarks", 48, 64, 16},
    [PART_WEATHER] = {"weather", 8, 8, 4},
};

/* Each row of `light` is an hour. Recolouring once, here, costs a frame nothing. */
static bool load_hour(ThemeArt *art, const char *folder, const Image *light, int hour, Error *error)
{
    art->hour = int_clamp(hour, 1, image_height(light));
    for (int part = PART_FAR; part <= PART_NEAR && art->hour > 1; part++)
        if (!strip_recolour(&art->parts[part], light, art->hour - 1, error))
            return false;
    char name[16];
    snprintf(name, sizeof name, "sky-%d", art->hour);
    return strips_load(&art->parts[PART_SKY], &(StripFile){name, VIEW_WIDTH, VIEW_HEIGHT, 1}, 1,
                       folder, error);
}

bool theme_art_load(ThemeArt *theme_art, const Art *art, Theme theme, int hour, Error *error)
{
    *theme_art = (ThemeArt){.theme = theme};
    Path worlds;
    Path folder;
    Path light_file;
    if (!path_join(&worlds, art->folder, "worlds", error) ||
        !path_join(&folder, worlds.text, theme_name(theme), error) ||
        !path_join(&light_file, folder.text, "light.png", error) ||
        !strips_load(theme_art->parts, FILES, COUNT_OF(FILES), folder.text, error))
        return false;
    Image *light = image_load(light_file.text, error);
    const bool loaded = light && load_hour(theme_art, folder.text, light, hour, error);
    image_free(light);
    return loaded;
}

void theme_art_free(ThemeArt *theme_art)
{
    strips_free(theme_art->parts, PART_COUNT);
}
