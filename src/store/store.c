#include "store/store.h"

#include <stdio.h>

constexpr int FILE_LIMIT_MB = 64;

static const char LOCK_NAME[] = "lock";

static bool absorb(StoredFile file, const char *path, Error *error)
{
    if (!file_exists(path))
        return true;
    Bytes text;
    const bool absorbed = file_read(&text, path, FILE_LIMIT_MB, error) &&
                          file.absorb(file.value, text, file.name, error);
    bytes_free(&text);
    return absorbed;
}

/* Renames the file to NAME.kept-1, or the first such name that is free. `error` comes with what is
 * wrong with the file and leaves with what became of it. */
static bool set_aside(const char *path, Error *error)
{
    char kept[PATH_SIZE + 32];
    int number = 0;
    do
        snprintf(kept, sizeof kept, "%s.kept-%d", path, ++number);
    while (file_exists(kept));

    const Error cause = *error;
    if (!file_move(path, kept, error))
        return error_prefix(error, "%s. It could not be set aside", cause.text);
    error_set(error, "A saved file could not be read. It is kept as %s (%s)", path_name(kept),
              cause.text);
    return true;
}

static bool replace(const Store *store, StoredFile file, const char *path, Error *error)
{
    Bytes text = {};
    const bool replaced =
        file.format(file.value, &text, error) &&
        (!text.data || file_replace_on(store->disk, path, text.data, text.size, error));
    bytes_free(&text);
    return replaced || error_prefix(error, "Could not save");
}

static bool lock_store(const Store *store, FileLock *lock, Error *error)
{
    Path path;
    return path_join(&path, store->folder.text, LOCK_NAME, error) &&
           file_lock(lock, path.text, error);
}

bool store_read(const Store *store, StoredFile file, Error *error)
{
    Path path;
    if (!store->folder.text[0])
        return true;
    if (!path_join(&path, store->folder.text, file.name, error))
        return false;
    if (absorb(file, path.text, error))
        return true;

    /* Look again under the lock: another copy may just have put a good file in its place. */
    FileLock lock;
    Error ignored;
    if (!lock_store(store, &lock, &ignored))
        return false;
    const bool absorbed = absorb(file, path.text, error);
    if (!absorbed)
        set_aside(path.text, error);
    file_unlock(&lock);
    return absorbed;
}

bool store_write(const Store *store, StoredFile file, Error *error)
{
    Path path;
    FileLock lock;
    if (!store->folder.text[0])
        return true;
    if (!path_join(&path, store->folder.text, file.name, error) || !lock_store(store, &lock, error))
        return error_prefix(error, "Could not save");

    const bool absorbed = absorb(file, path.text, error);
    const bool replaced =
        (absorbed || set_aside(path.text, error)) && replace(store, file, path.text, error);
    file_unlock(&lock);
    return absorbed && replaced;
}
