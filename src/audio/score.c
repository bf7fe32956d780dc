#include "audio/score.h"

#include <stdio.h>

#include "base/file.h"

constexpr int FILE_LIMIT_MB = 1;

static bool load_file(Score *score, const char *assets, const char *stem, Path *path, Error *error)
{
    char name[2 * NAME_SIZE];
    snprintf(name, sizeof name, "audio/%s.txt", stem);
    Bytes bytes;
    if (!path_join(path, assets, name, error) ||
        !file_read(&bytes, path->text, FILE_LIMIT_MB, error))
        return false;
    const bool parsed = score_parse(score, bytes.data, bytes.size, path->text, error);
    bytes_free(&bytes);
    return parsed;
}

bool score_load(Score *score, const char *assets, Error *error)
{
    Path path;
    if (!load_file(score, assets, "instruments", &path, error) ||
        !load_file(score, assets, "effects", &path, error))
        return false;
    for (int sound = 0; sound < SOUND_COUNT; sound++)
        if (score->effects[sound].blocks == 0)
            return error_set(error, "%s: the effect '%s' is missing", path.text,
                             SOUND_NAMES[sound]);

    for (int tune = TUNE_NONE + 1; tune < TUNE_COUNT; tune++) {
        if (!load_file(score, assets, TUNE_NAMES[tune], &path, error))
            return false;
        if (score->songs[tune].section_count == 0)
            return error_set(error, "%s: the tune '%s' plays nothing", path.text, TUNE_NAMES[tune]);
    }
    return true;
}

int song_blocks(const Song *song)
{
    int blocks = 0;
    for (int i = 0; i < song->section_count; i++)
        blocks += song->sections[i].blocks;
    return blocks;
}
