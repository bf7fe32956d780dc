/* Disks for tests of saving. */
#pragma once

#include "platform/disk.h"

/* The real one without its sync, which guards against a power cut and takes most of a save's time.
 */
Disk quick_disk();

constexpr int WRITE_STEP_COUNT = 5;

/* One that is full at this step of file_replace_on. */
Disk full_disk(int step);
