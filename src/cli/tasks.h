/* What the program can be asked to do. Results go to standard output. */
#pragma once

#include "cli/options.h"
#include "platform/folders.h"

/* Plays in a window or without one, or draws the map. */
[[nodiscard]] bool task_run(const Options *options, const DataFolders *folders, Error *error);

/* --play. */
[[nodiscard]] bool task_report(const Options *options, const DataFolders *folders, Error *error);

/* A task that is carried out for each level that was named. */
typedef bool LevelTask(const Options *options, const char *path, const DataFolders *folders,
                       Error *error);

LevelTask task_check, task_solve;
