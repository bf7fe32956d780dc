/* The program as its user sees it. */
#pragma once

typedef enum {
    STATUS_DONE,
    STATUS_FAILED, /* A file is bad, or a level was not solved. */
    STATUS_WRONG_ARGUMENTS
} Status;

/* Does what the arguments ask. Each error is one line on standard error. */
Status cli_run(int count, char *const arguments[]);
