#include "view/strip.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/file.h"
#include "platform/image_file.h"

static bool cut_frames(Strip *strip, const StripFile *file, const Image *sheet, Error *error)
{
    const int columns = image_width(sheet) / file->width;
    const int rows = image_height(sheet) / file->height;
    const int count = file->count == ANY_COUNT ? int_max(columns * rows, 1) : file->count;
    if (image_width(sheet) % file->width || image_height(sheet) % file->height ||
        columns * rows != count)
        return error_set(error, "it is %dx%d, but should hold %d frames of %dx%d",
                         image_width(sheet), image_height(sheet), count, file->width, file->height);
    strip->frames = calloc((size_t)count, sizeof(Image *));
    if (!strip->frames)
        return error_out_of_memory(error);
    for (int i = 0; i < count; i++) {
        strip->frames[i] = image_cut(sheet, i % columns * file->width, i / columns * file->height,
                                     file->width, file->height);
        if (!strip->frames[i])
            return error_out_of_memory(error);
        strip->count++;
    }
    return true;
}

static bool strip_load(Strip *strip, const StripFile *file, const char *folder, Error *error)
{
    char name[64];
    snprintf(name, sizeof name, "%s.png", file->name);
    Path path;
    if (!path_join(&path, folder, name, error))
        return false;
    Image *sheet = image_load(path.text, error);
    if (!sheet)
        return false;
    const bool cut = cut_frames(strip, file, sheet, error) || error_prefix(error, "%s", path.text);
    image_free(sheet);
    return cut;
}

bool strips_load(Strip strips[], const StripFile files[], int count, const char *folder,
                 Error *error)
{
    for (int i = 0; i < count; i++)
        strips[i] = (Strip){};
    for (int i = 0; i < count; i++)
        if (!strip_load(&strips[i], &files[i], folder, error))
            return false;
    return true;
}

void strips_free(Strip strips[], int count)
{
    for (int i = 0; i < count; i++) {
        for (int frame = 0; frame < strips[i].count; frame++)
            image_free(strips[i].frames[frame]);
        free(strips[i].frames);
        strips[i] = (Strip){};
    }
}

static Colour look_up(Colour colour, const Image *table, int row)
{
    for (int x = 0; x < image_width(table); x++)
        if (image_pixel(table, x, 0) == colour)
            return image_pixel(table, x, row);
    return colour;
}

/* Returns nullptr when out of memory. */
static Image *recoloured(const Image *image, const Image *table, int row)
{
    const int width = image_width(image), height = image_height(image);
    Colour *pixels = malloc((size_t)(width * height) * sizeof *pixels);
    if (!pixels)
        return nullptr;
    Colour before = COLOUR_CLEAR, after = COLOUR_CLEAR;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const Colour colour = image_pixel(image, x, y);
            if (colour != before)
                after = look_up(colour, table, row);
            before = colour;
            pixels[y * width + x] = after;
        }
    }
    Image *copy = image_create(pixels, width, height, width);
    free(pixels);
    return copy;
}

bool strip_recolour(Strip *strip, const Image *table, int row, Error *error)
{
    for (int i = 0; i < strip->count; i++) {
        Image *frame = recoloured(strip->frames[i], table, row);
        if (!frame)
            return error_out_of_memory(error);
        image_free(strip->frames[i]);
        strip->frames[i] = frame;
    }
    return true;
}
