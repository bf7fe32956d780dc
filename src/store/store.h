/* The player's folder, and the one way that its files are read and changed.
 *
 * A change locks out other running copies, takes in what the file holds by now, and replaces it
 * whole. A file that cannot be understood is renamed, never overwritten. Every function that
 * returns false has left a sentence for the player in its Error, and play can go on. */
#pragma once

#include "platform/disk.h"

typedef struct {
    Path folder;      /* "" keeps nothing: every file is missing, and every change succeeds. */
    const Disk *disk; /* &REAL_DISK, but for tests. */
} Store;

/* One file of the store, and the value that stands for it. */
typedef struct {
    const char *name;
    void *value;

    /* Takes the file's text, which it may cut up, into the value. On failure the value is as it
     * was. */
    bool (*absorb)(void *value, Bytes text, const char *name, Error *error);

    /* The file's next text, for the caller to free; or none, to leave the file as it is. */
    bool (*format)(const void *value, Bytes *text, Error *error);
} StoredFile;

/* A missing file is no failure. */
[[nodiscard]] bool store_read(const Store *store, StoredFile file, Error *error);

/* Also returns false if it had to set the old file aside, though it then wrote the new one. */
[[nodiscard]] bool store_write(const Store *store, StoredFile file, Error *error);
