#include "platform/folders.h"

#include <SDL.h>
#include <stdlib.h>

#include "platform/disk.h"

/* From the program's folder: where a build tree links its data, then where an installed tree has
 * it. The build system defines the second. */
static const char *const DATA_PLACES[] = {"data", INSTALLED_DATA};

static bool find_beside(DataFolders *folders, const char *program_folder, Error *error)
{
    Path root;
    for (size_t i = 0; i < SDL_arraysize(DATA_PLACES); i++) {
        Path assets, levels;
        if (!path_beside(&root, program_folder, DATA_PLACES[i], error) ||
            !path_join(&assets, root.text, "assets", error) ||
            !path_join(&levels, root.text, "levels", error))
            return false;
        if (file_exists(assets.text))
            return path_resolve(&folders->assets, assets.text, error) &&
                   path_resolve(&folders->levels, levels.text, error);
    }
    return error_set(error, "the game's data is missing: there is no %s/assets", root.text);
}

bool folders_find_data(DataFolders *folders, Error *error)
{
    char *program_folder = SDL_GetBasePath();
    if (!program_folder)
        return error_set(error, "cannot tell where the program is (%s)", SDL_GetError());
    const bool found = find_beside(folders, program_folder, error);
    SDL_free(program_folder);
    return found;
}

bool folders_find_preferences(Path *folder, Error *error)
{
    /* An empty value means the default, but SDL would take it for the root folder. */
    const char *data_home = getenv("XDG_DATA_HOME");
    if (data_home && !*data_home)
        unsetenv("XDG_DATA_HOME");

    char *found = SDL_GetPrefPath(nullptr, "emberhop");
    if (!found)
        return error_set(error, "there is no folder to save in (%s)", SDL_GetError());
    const bool resolved = path_resolve(folder, found, error);
    SDL_free(found);
    return resolved;
}
