/* What the program can be asked to do. Results go to standard output. */
#pragma once

#include "cli/options.h"
#include "platform/folders.h"

/* Plays in a window or without one, or draws the map. */
bool command_run(const Options *options, const DataFolders *folders, Error *error);

/* --play. */
bool command_report(const Options *options, const DataFolders *folders, Error *error);

/* A command that is carried out for each level that was named. */
typedef bool LevelCommand(const Options *options, const char *path, const DataFolders *folders,
                          Error *error);

LevelCommand command_check, command_solve;
