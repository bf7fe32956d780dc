#include "store/replay_file.h"

#include <stdio.h>
#include <string.h>

#include "platform/disk.h"

/* What follows FOLDER/ in `path`, or nullptr if it lies elsewhere. Both are resolved. */
static const char *name_within(const char *folder, const char *path)
{
    const size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : nullptr;
}

/* The way from the folder of the file `from` to the file `to`. Both are resolved. */
static bool find_relative(Path *relative, const char *from, const char *to, Error *error)
{
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++)
        if (from[i] == '/')
            shared = i + 1;
    snprintf(relative->text, PATH_SIZE, "%s", to + shared);
    for (const char *slash = from + shared; (slash = strchr(slash, '/')); slash++) {
        const Path below = *relative;
        if (!path_join(relative, "..", below.text, error))
            return false;
    }
    return true;
}

static bool note_level(Replay *replay, const char *path, const LevelSource *source,
                       const char *levels, Error *error)
{
    Path own, level, shipped_folder, relative;
    if (!path_resolve(&own, path, error) || !path_resolve(&level, source->path.text, error) ||
        !path_resolve(&shipped_folder, levels, error) ||
        !find_relative(&relative, own.text, level.text, error))
        return false;
    const char *shipped = name_within(shipped_folder.text, level.text);
    const char *const clues[CLUE_COUNT] = {[CLUE_SHIPPED] = shipped,
                                           [CLUE_RELATIVE] = shipped ? nullptr : relative.text,
                                           [CLUE_ABSOLUTE] = shipped ? nullptr : level.text,
                                           [CLUE_PART] = source->options.part,
                                           [CLUE_ROLES] = source->options.roles};
    for (Clue clue = 0; clue < CLUE_COUNT; clue++)
        if (!replay_set_clue(replay, clue, clues[clue], error))
            return false;
    return true;
}

bool replay_save(Replay *replay, const char *path, const LevelSource *source, const char *levels,
                 Error *error)
{
    if (file_is_same(path, source->path.text))
        return error_set(error, "%s: a replay must not replace its own level", path);
    Bytes text;
    if (!note_level(replay, path, source, levels, error) || !replay_format(replay, &text, error))
        return false;
    const bool saved = file_replace(path, text.data, text.size, error);
    bytes_free(&text);
    return saved;
}

bool replay_load(Replay *replay, const char *path, Error *error)
{
    Bytes text;
    if (!file_read(&text, path, REPLAY_FILE_LIMIT_MB, error))
        return false;
    const bool parsed = replay_parse(replay, text, path, error);
    bytes_free(&text);
    return parsed;
}

constexpr int PLACE_LIMIT = 4;

/* Where the level may be, likeliest first. The last suits two files that were sent together. */
static int list_places(Path places[PLACE_LIMIT], const Replay *replay, const char *path,
                       const char *levels)
{
    Error ignored; /* A path too long to make is a place where the level is not. */
    Path own;
    if (path_resolve(&own, path, &ignored))
        path = own.text;
    const char *shipped = replay->clues[CLUE_SHIPPED];
    const char *relative = replay->clues[CLUE_RELATIVE];
    const char *absolute = replay->clues[CLUE_ABSOLUTE];
    int count = 0;
    count += shipped && path_join(&places[count], levels, shipped, &ignored);
    count += relative && path_beside(&places[count], path, relative, &ignored);
    count += absolute && path_beside(&places[count], path, absolute, &ignored);
    const char *name = shipped ? shipped : relative;
    count += name && path_beside(&places[count], path, path_name(name), &ignored);
    return count;
}

static bool load_if_same(const Replay *replay, const LevelSource *source, Level *level,
                         Error *error)
{
    if (!level_load(level, source->path.text, source->options, error))
        return false;
    if (replay_check_level(replay, level, error))
        return true;
    level_free(level);
    return error_prefix(error, "%s", source->path.text);
}

bool replay_load_level(const Replay *replay, const char *path, const char *levels, Level *level,
                       LevelSource *source, Error *error)
{
    Path places[PLACE_LIMIT];
    const int count = list_places(places, replay, path, levels);
    bool any_found = false;
    for (int i = 0; i < count; i++) {
        if (!file_is_regular(places[i].text))
            continue;
        *source = (LevelSource){places[i], {replay->clues[CLUE_PART], replay->clues[CLUE_ROLES]}};
        Error later;
        if (load_if_same(replay, source, level, any_found ? &later : error))
            return true;
        any_found = true;
    }
    if (!any_found)
        error_set(error, "cannot find its level%s%s; give the level as well", count ? ", " : "",
                  count ? places[0].text : "");
    return error_prefix(error, "%s", path);
}
