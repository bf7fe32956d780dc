/* Changing files safely, and noticing when others change them. Errors name the path. */
#pragma once

#include <sys/types.h>

#include "base/file.h"
#include "base/hash.h"

/* Gives the file these contents. Whenever it fails or the program is killed, the old file or the
 * new one is there, whole. A link is followed; a device or a pipe is simply written to. */
[[nodiscard]] bool file_replace(const char *path, const void *data, size_t size, Error *error);

/* The system calls that file_replace makes, for tests to break one by one. */
typedef struct {
    int (*create)(const char *path);
    ssize_t (*write)(int file, const void *data, size_t size);
    int (*sync)(int file);
    int (*close)(int file);
    int (*rename)(const char *from, const char *to);
} Disk;

extern const Disk REAL_DISK;

[[nodiscard]] bool file_replace_on(const Disk *disk, const char *path, const void *data,
                                   size_t size, Error *error);

/* Fails where file_replace plainly would, so that a long job can be refused before it starts. */
[[nodiscard]] bool file_check_writable(const char *path, Error *error);

/* Replaces any file at `to`. */
[[nodiscard]] bool file_move(const char *from, const char *to, Error *error);

bool file_exists(const char *path);

/* Not a folder, and not a pipe or a device, whose reading might never end. */
bool file_is_regular(const char *path);

/* Whether two paths lead to one existing file. */
bool file_is_same(const char *a, const char *b);

/* Changes whenever the file is written, replaced, made or removed. 0 while there is none. */
Hash file_stamp(const char *path);

/* Absolute, without links or dots. The folder must exist; the file need not. */
[[nodiscard]] bool path_resolve(Path *resolved, const char *path, Error *error);

typedef struct {
    int file;
} FileLock;

/* Shuts other running copies out until file_unlock, or until this one ends. `path` is a file for
 * this use only, made if need be. Gives up after waiting two seconds. */
[[nodiscard]] bool file_lock(FileLock *lock, const char *path, Error *error);
void file_unlock(FileLock *lock);
