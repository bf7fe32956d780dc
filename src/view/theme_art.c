#include "view/theme_art.h"

#include "base/file.h"

static const StripFile FILES[PART_COUNT] = {
    [PART_GROUND] = {"ground", 16, 16, 64},       [PART_DEEP] = {"deep", 16, 16, 8},
    [PART_EARTH] = {"earth", 16, 16, 64},         [PART_SLOPES] = {"slopes", 16, 32, 2},
    [PART_LEDGE] = {"ledge", 16, 16, 4},          [PART_SKY] = {"sky", VIEW_WIDTH, VIEW_HEIGHT, 1},
    [PART_FAR] = {"far", 480, VIEW_HEIGHT, 1},    [PART_MIDDLE] = {"middle", 480, VIEW_HEIGHT, 1},
    [PART_NEAR] = {"near", 480, VIEW_HEIGHT, 1},  [PART_PROPS] = {"props", 16, 16, 32},
    [PART_LANDMARKS] = {"landmarks", 48, 64, 16}, [PART_WEATHER] = {"weather", 8, 8, 4},
};

bool theme_art_load(ThemeArt *theme_art, const Art *art, Theme theme, Error *error)
{
    *theme_art = (ThemeArt){.theme = theme};
    Path worlds;
    Path folder;
    return path_join(&worlds, art->folder, "worlds", error) &&
           path_join(&folder, worlds.text, theme_name(theme), error) &&
           strips_load(theme_art->parts, FILES, PART_COUNT, folder.text, error);
}

void theme_art_free(ThemeArt *theme_art)
{
    strips_free(theme_art->parts, PART_COUNT);
}
