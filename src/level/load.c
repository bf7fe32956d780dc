#include "level/load.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "level/build.h"
#include "level/maps/read.h"
#include "level/typed/typed.h"

static const struct {
    const char *extension;
    LevelReader *read;
} FORMATS[] = {
    {"lvl", typed_read}, {"tmx", map_read},  {"tmj", map_read},   {"xml", map_read},
    {"json", map_read},  {"ldtk", map_read}, {"ldtkl", map_read}, {"tsx", map_read},
    {"tsj", map_read}, /* Tilesets, to be refused by name. */
};

static LevelReader *reader_for(const char *path)
{
    for (int i = 0; i < COUNT_OF(FORMATS); i++)
        if (text_same(path_extension(path), FORMATS[i].extension))
            return FORMATS[i].read;
    return typed_read;
}

static void name_after_file(Level *level, const char *path)
{
    const char *name = path_name(path);
    const size_t extension = strlen(path_extension(path));
    const int stem = (int)(strlen(name) - (extension ? extension + 1 : 0));
    snprintf(level->name, sizeof level->name, "%.*s", stem, name);
}

bool level_parse(Level *level, LevelFile *file, Error *error)
{
    level_begin(level);
    name_after_file(level, file->path);
    if (strings_add(&level->sources, error, "%s", file->path) &&
        reader_for(file->path)(level, file, error) &&
        (level_finish(level, error) || error_prefix(error, "%s", file->path)))
        return true;
    level_free(level);
    return false;
}

bool level_load(Level *level, const char *path, LoadOptions options, Error *error)
{
    *level = (Level){};
    LevelFile file = {.path = path, .options = options};
    const bool loaded = file_read(&file.bytes, path, LEVEL_FILE_LIMIT_MB, error) &&
                        level_parse(level, &file, error);
    bytes_free(&file.bytes);
    return loaded;
}
