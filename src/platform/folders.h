/* Where the game's own files are. */
#pragma once

#include "base/file.h"

typedef struct {
    Path assets, levels;
} DataFolders;

/* Looks only relative to the running program, so a tree can be moved as a whole. */
[[nodiscard]] bool folders_find_data(DataFolders *folders, Error *error);

/* The player's folder for saves and settings, made if it is missing. No slash ends it. */
[[nodiscard]] bool folders_find_preferences(Path *folder, Error *error);
