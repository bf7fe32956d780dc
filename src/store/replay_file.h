/* Replays on disk, and the way back from one to its level. */
#pragma once

#include "sim/replay.h"

/* Where a level was loaded from. */
typedef struct {
    Path path;
    LoadOptions options;
} LevelSource;

/* Notes in the replay where its level is, then writes it whole or not at all. `levels` is the
 * game's own folder of levels. */
[[nodiscard]] bool replay_save(Replay *replay, const char *path, const LevelSource *source,
                               const char *levels, Error *error);

/* On failure there is nothing to free. */
[[nodiscard]] bool replay_load(Replay *replay, const char *path, Error *error);

/* Loads the level of the replay that came from `path`, even if either file has moved, and checks
 * that it is the same. The options in `source` point into the replay. */
[[nodiscard]] bool replay_load_level(const Replay *replay, const char *path, const char *levels,
                                     Level *level, LevelSource *source, Error *error);
