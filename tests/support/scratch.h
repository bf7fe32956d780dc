/* A temporary folder for a test's files. */
#pragma once

#include "base/file.h"

/* Makes an empty folder. */
Path scratch_open();

/* Writes `text` to FOLDER/NAME and returns that path. */
Path scratch_write(const Path *folder, const char *name, const char *text);

/* Removes the folder and all in it. */
void scratch_close(const Path *folder);
