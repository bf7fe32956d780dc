#include "view/theme_art.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/file.h"
#include "platform/image_file.h"

/* All but the sky, which has a file for each hour. */
static const StripFile FILES[PART_SKY] = {
    [PART_GROUND] = {"ground", 16, 16, 64},
    [PART_DEEP] = {"deep", 16, 16, 64},
    [PART_EARTH] = {"earth", 16, 16, 64},
    [PART_SLOPES] = {"slopes", 16, 32, 2},
    [PART_LEDGE] = {"ledge", 16, 16, 4},
    [PART_FAR] = {"far", 480, VIEW_HEIGHT, 1},
    [PART_MIDDLE] = {"middle", 480, VIEW_HEIGHT, 1},
    [PART_NEAR] = {"near", 480, VIEW_HEIGHT, 1},
    [PART_PROPS] = {"props", 16, 16, 32},
    [PART_LANDMARKS] = {"landmarks", 48, 64, 16},
    [PART_WEATHER] = {"weather", 8, 8, 4},
};

/* `light` has a row for each hour. Under each colour of the first is what it turns into. */
static Colour colour_at_hour(Colour colour, const Image *light, int hour)
{
    for (int x = 0; x < image_width(light); x++)
        if (image_pixel(light, x, 0) == colour)
            return image_pixel(light, x, hour - 1);
    return colour;
}

/* Done once, so that the hour costs a frame nothing. */
static bool relight(Image **image, const Image *light, int hour)
{
    const int width = image_width(*image), height = image_height(*image);
    Colour *pixels = malloc((size_t)(width * height) * sizeof *pixels);
    if (!pixels)
        return false;
    Colour before = COLOUR_CLEAR, after = COLOUR_CLEAR;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const Colour colour = image_pixel(*image, x, y);
            if (colour != before)
                after = colour_at_hour(colour, light, hour);
            before = colour;
            pixels[y * width + x] = after;
        }
    }
    image_free(*image);
    *image = image_create(pixels, width, height, width);
    free(pixels);
    return *image != NULL;
}

static bool load_hour(ThemeArt *art, const char *folder, const Image *light, int hour, Error *error)
{
    art->hour = int_clamp(hour, 1, image_height(light));
    for (int part = PART_FAR; part <= PART_NEAR && art->hour > 1; part++)
        if (!relight(&art->parts[part].frames[0], light, art->hour))
            return error_out_of_memory(error);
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
