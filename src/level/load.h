/* Loads a level from a file of any format. */
#pragma once

#include "base/file.h"
#include "level/level.h"

constexpr int LEVEL_FILE_LIMIT_MB = 256;

/* Choices for maps from editors. Either may be nullptr. */
typedef struct {
    const char *part;  /* Which level of a project that holds several. */
    const char *roles; /* "NAME=ROLE,...": what to take layers, classes or values for. */
} LoadOptions;

/* A file to read. A reader may change `bytes` in place. */
typedef struct {
    const char *path;
    Bytes bytes;
    LoadOptions options;
} LevelFile;

/* Fills a level between level_begin and level_finish. Its errors name the file and the place. */
typedef bool LevelReader(Level *level, LevelFile *file, Error *error);

/* On failure there is nothing to free. */
[[nodiscard]] bool level_load(Level *level, const char *path, LoadOptions options, Error *error);

/* The same for a file that is already in memory; its path chooses the format. */
[[nodiscard]] bool level_parse(Level *level, LevelFile *file, Error *error);
