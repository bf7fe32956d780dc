/* What the command line says to play: a level, and perhaps the input for it. */
#pragma once

#include "cli/options.h"
#include "platform/folders.h"
#include "store/replay_file.h"

typedef struct {
    Level level;
    LevelSource source;
    Replay replay;       /* Zeroed without --replay. */
    const Script *input; /* The replay's, that of --keys, or nullptr. */
    Rules rules;
} Subject;

/* Loads the level that was named, or else the replay's, or else the first of the campaign. Free
 * the subject even if this fails. */
[[nodiscard]] bool subject_load(Subject *subject, const Options *options,
                                const DataFolders *folders, Error *error);
void subject_free(Subject *subject);
