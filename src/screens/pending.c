#include "screens/app.h"

bool app_run(const AppOptions *options, Error *error)
{
    (void)options;
    return error_set(error, "the windowed game is not in this build yet; use --headless");
}
