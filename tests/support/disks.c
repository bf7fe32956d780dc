#include "support/disks.h"

#include <errno.h>
#include <unistd.h>

static int skip_sync(int file)
{
    return file < 0 ? -1 : 0;
}

Disk quick_disk()
{
    Disk disk = REAL_DISK;
    disk.sync = skip_sync;
    return disk;
}

static int no_space()
{
    errno = ENOSPC;
    return -1;
}

static int fail_create(const char *)
{
    return no_space();
}

static ssize_t fail_write(int file, const void *data, size_t size)
{
    return size > 8 ? write(file, data, 8) : no_space();
}

static int fail_sync(int)
{
    return no_space();
}

static int fail_close(int file)
{
    close(file);
    return no_space();
}

static int fail_rename(const char *, const char *)
{
    return no_space();
}

Disk full_disk(int step)
{
    const Disk good = quick_disk();
    Disk disks[WRITE_STEP_COUNT] = {good, good, good, good, good};
    disks[0].create = fail_create;
    disks[1].write = fail_write;
    disks[2].sync = fail_sync;
    disks[3].close = fail_close;
    disks[4].rename = fail_rename;
    return disks[step];
}
