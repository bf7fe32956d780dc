#include "platform/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/clock.h"

/* Seconds. */
constexpr double LOCK_PATIENCE = 2;
constexpr double LOCK_RETRY = 0.002;

static bool failed(const char *path, Error *error)
{
    return error_set(error, "%s: %s", path, strerror(errno));
}

static int create_new(const char *path)
{
    unlink(path); /* Left by a killed process that had this one's id. */
    return open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

const Disk REAL_DISK = {create_new, write, fsync, close, rename};

static bool write_all(const Disk *disk, int file, const char *data, size_t size)
{
    while (size > 0) {
        const ssize_t written = disk->write(file, data, size);
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0) {
            data += written;
            size -= (size_t)written;
        }
    }
    return true;
}

/* Closes the file, and keeps the errno of the first failure. */
static bool finish(const Disk *disk, int file, bool written)
{
    const int cause = errno;
    const bool closed = disk->close(file) == 0;
    if (!written)
        errno = cause;
    return written && closed;
}

static bool write_in_place(const Disk *disk, const char *path, const void *data, size_t size)
{
    const int file = open(path, O_WRONLY | O_CLOEXEC);
    return file >= 0 && finish(disk, file, write_all(disk, file, data, size));
}

bool file_replace_on(const Disk *disk, const char *path, const void *data, size_t size,
                     Error *error)
{
    if (!file_check_writable(path, error))
        return false;
    struct stat old;
    const bool existed = stat(path, &old) == 0;
    if (existed && !S_ISREG(old.st_mode))
        return write_in_place(disk, path, data, size) || failed(path, error);

    char name[32];
    snprintf(name, sizeof name, ".emberhop-%ld.tmp", (long)getpid());
    Path target, temporary;
    if (!path_resolve(&target, path, error) || !path_beside(&temporary, target.text, name, error))
        return false;
    const int file = disk->create(temporary.text);
    if (file < 0)
        return failed(path, error);
    if (existed)
        fchmod(file, old.st_mode & 0777); /* Some file systems have no modes; that is no loss. */
    if (finish(disk, file, write_all(disk, file, data, size) && disk->sync(file) == 0) &&
        disk->rename(temporary.text, target.text) == 0)
        return true;
    failed(path, error);
    unlink(temporary.text);
    return false;
}

bool file_replace(const char *path, const void *data, size_t size, Error *error)
{
    return file_replace_on(&REAL_DISK, path, data, size, error);
}

bool file_check_writable(const char *path, Error *error)
{
    struct stat status;
    if (stat(path, &status) == 0) {
        if (S_ISDIR(status.st_mode))
            return error_set(error, "%s: %s", path, strerror(EISDIR));
        return access(path, W_OK) == 0 || failed(path, error);
    }
    if (errno != ENOENT || !*path)
        return failed(path, error);
    Path folder;
    return path_beside(&folder, path, ".", error) &&
           (access(folder.text, W_OK) == 0 || failed(path, error));
}

bool file_move(const char *from, const char *to, Error *error)
{
    return rename(from, to) == 0 || failed(from, error);
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_is_regular(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_same(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

Hash file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    const Hash file = hash_add(hash_add(HASH_START, (int64_t)status.st_ino), status.st_size);
    return hash_add(hash_add(file, status.st_ctim.tv_sec), status.st_ctim.tv_nsec);
}

bool path_resolve(Path *resolved, const char *path, Error *error)
{
    if (realpath(path, resolved->text))
        return true;
    Path folder, real_folder;
    if (!path_beside(&folder, path, ".", error))
        return false;
    if (!realpath(folder.text, real_folder.text))
        return failed(path, error);
    const bool root = strcmp(real_folder.text, "/") == 0;
    return path_join(resolved, root ? "" : real_folder.text, path_name(path), error);
}

bool file_lock(FileLock *lock, const char *path, Error *error)
{
    lock->file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    if (lock->file < 0)
        return failed(path, error);
    for (const double end = clock_now() + LOCK_PATIENCE; lockf(lock->file, F_TLOCK, 0) != 0;) {
        const bool busy = errno == EACCES || errno == EAGAIN;
        if (!busy || clock_now() > end) {
            error_set(error, "%s: %s", path,
                      busy ? "another running copy of the game holds it" : strerror(errno));
            file_unlock(lock);
            return false;
        }
        clock_sleep_until(clock_now() + LOCK_RETRY);
    }
    return true;
}

void file_unlock(FileLock *lock)
{
    close(lock->file);
    lock->file = -1;
}
