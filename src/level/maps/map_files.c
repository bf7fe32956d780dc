/* The files that a map names, and what is said about it. */
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "level/build.h"
#include "level/load.h"
#include "level/maps/map.h"

constexpr int FILE_COUNT_LIMIT = 8192;
constexpr int NOTE_LIMIT = 400;

bool map_path(Map *map, const Node *name, Path *path)
{
    Error cause;
    if (!path_beside(path, name->place.path, name->text, &cause))
        return reading_fail(map->reading, name->place, "%s", cause.text);

    /* Tools on Windows sometimes leave their own separator. */
    for (char *c = path->text + strlen(path->text) - strlen(name->text); *c; c++)
        if (*c == '\\')
            *c = '/';
    return true;
}

static bool add_source(Map *map, Place place, const char *path)
{
    Strings *sources = &map->level->sources;
    if (sources->count >= FILE_COUNT_LIMIT)
        return reading_fail(map->reading, place, "more files than the limit of %d",
                            FILE_COUNT_LIMIT);
    Error cause;
    return strings_add(sources, &cause, "%s", path) || reading_out_of_memory(map->reading);
}

/* A pipe or a device could keep a reader waiting for ever. */
static bool is_plain_file(const char *path, const char *what, Error *why)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return error_set(why, "cannot open the %s %s: %s", what, path, strerror(errno));
    return S_ISREG(status.st_mode) || error_set(why, "the %s %s is not a plain file", what, path);
}

bool map_has_file(Map *map, const Node *name, const char *what, Error *why)
{
    Path path;
    if (!map_path(map, name, &path))
        return error_set(why, "the path of the %s is too long", what);
    const Hash key = hash_text(HASH_START, path.text);
    if (!lookup_get(&map->files, key) && add_source(map, name->place, path.text))
        lookup_put(&map->files, map->reading, key, map);
    return is_plain_file(path.text, what, why);
}

Node *map_open(Map *map, const Node *name, const char *what)
{
    Reading *reading = map->reading;
    Path path;
    Bytes bytes;
    Error cause;
    if (!map_path(map, name, &path) || !map_has_file(map, name, what, &cause) ||
        !file_read(&bytes, path.text, LEVEL_FILE_LIMIT_MB, &cause)) {
        reading_fail(reading, name->place, "%s", reading->failed ? "" : cause.text);
        return nullptr;
    }
    reading->byte_count += bytes.size;
    if (reading->byte_count > (size_t)LEVEL_FILE_LIMIT_MB * MEGABYTE)
        reading_fail(reading, name->place, "the files that the map names pass the limit of %d MB",
                     LEVEL_FILE_LIMIT_MB);
    const char *lasting_path = reading_copy(reading, path.text, strlen(path.text));
    Node *root = reading->failed ? nullptr : node_parse(reading, lasting_path, bytes);
    bytes_free(&bytes);
    return root;
}

/* Paint programs' own formats, which the editors read and SDL2_image does not. */
static bool is_unreadable(const char *path)
{
    static const char *const EXTENSIONS[] = {"aseprite", "ase", "psd", "kra",
                                             "ora",      "pxo", "dds", "pyxel"};
    int index;
    Error unused;
    return parse_choice(path_extension(path), EXTENSIONS, COUNT_OF(EXTENSIONS), &index, &unused);
}

static int add_sheet(Map *map, const Node *name, const char *path, uint32_t key)
{
    Error cause;
    const bool present = map_has_file(map, name, "image", &cause);
    if (is_unreadable(path)) {
        map_warn(map, name->place,
                 "cannot read the image %s, so the game's own art stands in; export it as a PNG",
                 path);
        return NO_SHEET;
    }
    if (!present) {
        reading_fail(map->reading, name->place, "%s", cause.text);
        return NO_SHEET;
    }
    Scenery *scenery = map->scenery;
    ScenerySheet *sheets =
        reading_grow(map->reading, scenery->sheets, scenery->sheet_count, sizeof *sheets);
    if (!sheets)
        return NO_SHEET;
    scenery->sheets = sheets;
    sheets[scenery->sheet_count] = (ScenerySheet){strdup(path), key};
    if (!sheets[scenery->sheet_count].path)
        reading_out_of_memory(map->reading);
    return scenery->sheet_count++;
}

int map_sheet(Map *map, const Node *name, uint32_t key)
{
    Path path;
    if (!name || !*name->text || !map_path(map, name, &path))
        return NO_SHEET;
    const Hash hash = hash_text(hash_add(HASH_START, key), path.text);
    int *sheet = lookup_get(&map->sheets, hash);
    if (sheet)
        return *sheet;
    sheet = reading_allocate(map->reading, 1, sizeof *sheet);
    if (!sheet || !lookup_put(&map->sheets, map->reading, hash, sheet))
        return NO_SHEET;
    *sheet = add_sheet(map, name, path.text, key);
    return *sheet;
}

/* Keeps `limit` lines, and then says once that there are more. */
static void add_line(Map *map, Strings *lines, int limit, const char *text)
{
    Error line;
    error_set(&line, "%s", lines->count < limit ? text : "(and more)");
    Error cause;
    if (lines->count <= limit && !strings_add(lines, &cause, "%s", line.text))
        reading_out_of_memory(map->reading);
}

void map_warn(Map *map, Place place, const char *format, ...)
{
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    place_prefix(&cause, place);
    add_line(map, &map->level->warnings, MAP_WARNING_LIMIT, cause.text);
}

void map_note(Map *map, const char *format, ...)
{
    Error note;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note.text, sizeof note.text, format, arguments);
    va_end(arguments);
    add_line(map, &map->level->notes, NOTE_LIMIT, note.text);
}
