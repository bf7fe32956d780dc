/* Running the built game, and other programs, as a user would. */
#pragma once

#include <stdio.h>
#include <sys/types.h>

#include "base/file.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, nullptr})

/* Runs the game in `folder` with these arguments, and waits for it. */
#define RUN_GAME(folder, ...) program_run(folder, WORDS(EMBERHOP_PROGRAM, __VA_ARGS__))

typedef struct {
    pid_t id;
    FILE *out, *errors;
} Process;

typedef struct {
    int status; /* 128 and the signal's number if one ended it. */
    char out[1 << 14], errors[1 << 12];
} Outcome;

/* `words` ends with nullptr. The process is ended if the test program ends first. */
Process process_start(const char *folder, const char *const words[]);
Outcome process_finish(Process process);

Outcome program_run(const char *folder, const char *const words[]);

/* That status, and one line on standard error that has `part` in it. */
void assert_refused(Outcome outcome, int status, const char *part);

/* Status 0, and nothing on standard error. */
void assert_done(Outcome outcome);
