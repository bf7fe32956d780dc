#include "view/strip.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/file.h"
#include "platform/image_file.h"

static bool cut_frames(Strip *strip, const StripFile *file, const Image *sheet, Error *error)
{
    const int columns = image_width(sheet) / file->width;
    const int rows = image_height(sheet) / file->height;
    if (image_width(sheet) % file->width || image_height(sheet) % file->height ||
        columns * rows != file->count)
        return error_set(error, "it is %dx%d, but should hold %d frames of %dx%d",
                         image_width(sheet), image_height(sheet), file->count, file->width,
                         file->height);
    for (int i = 0; i < file->count; i++) {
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
    strip->frames = calloc((size_t)file->count, sizeof(Image *));
    if (!strip->frames)
        return error_out_of_memory(error);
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
        strips[i] = (Strip){0};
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
        strips[i] = (Strip){0};
    }
}
