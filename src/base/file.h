/* Reading whole files, and naming one file from another. */
#pragma once

#include <stddef.h>

#include "base/error.h"

constexpr int PATH_SIZE = 4096;
constexpr int MEGABYTE = 1 << 20;

typedef struct {
    char text[PATH_SIZE];
} Path;

/* A file's contents. A zero byte follows the last one. */
typedef struct {
    char *data;
    size_t size;
} Bytes;

/* Refuses a file of more than `limit_mb` megabytes. The error names the path. */
[[nodiscard]] bool file_read(Bytes *bytes, const char *path, int limit_mb, Error *error);
void bytes_free(Bytes *bytes);

/* Each of these three fails if the path would be too long. */
[[nodiscard]] bool path_set(Path *path, const char *text, Error *error);

/* FOLDER/NAME. */
[[nodiscard]] bool path_join(Path *path, const char *folder, const char *name, Error *error);

/* `name` as the file `from` means it: relative to that file's folder, unless it is absolute. */
[[nodiscard]] bool path_beside(Path *path, const char *from, const char *name, Error *error);

/* What follows the last slash. */
const char *path_name(const char *path);

/* What follows the name's last dot, or "". */
const char *path_extension(const char *path);
