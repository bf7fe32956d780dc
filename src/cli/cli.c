#include "cli/cli.h"

#include <errno.h>
#include <string.h>

#include "cli/tasks.h"

static Status complain(const Error *error)
{
    fflush(stdout); /* Keeps results and errors in order where both go to one place. */
    fprintf(stderr, "%s\n", error->text);
    return STATUS_FAILED;
}

/* One bad level does not keep the rest from their turn. */
static Status for_each_level(LevelTask *task, const Options *options, const DataFolders *folders)
{
    Status status = STATUS_DONE;
    for (int i = 0; i < options->level_count; i++) {
        Error error;
        if (!task(options, options->levels[i], folders, &error))
            status = complain(&error);
    }
    return status;
}

static Status obey(const Options *options)
{
    if (options->task == TASK_HELP) {
        options_print_help(stdout);
        return STATUS_DONE;
    }
    if (options->task == TASK_VERSION) {
        puts("emberhop " EMBERHOP_VERSION);
        return STATUS_DONE;
    }
    DataFolders folders;
    Error error;
    if (!folders_find_data(&folders, &error))
        return complain(&error);
    switch (options->task) {
    case TASK_CHECK:
        return for_each_level(task_check, options, &folders);
    case TASK_SOLVE:
        return for_each_level(task_solve, options, &folders);
    case TASK_REPORT:
        return task_report(options, &folders, &error) ? STATUS_DONE : complain(&error);
    default:
        return task_run(options, &folders, &error) ? STATUS_DONE : complain(&error);
    }
}

Status cli_run(int count, char *const arguments[])
{
    Options options;
    Error error;
    Status status = STATUS_WRONG_ARGUMENTS;
    if (options_parse(&options, count, arguments, &error))
        status = obey(&options);
    else
        fprintf(stderr, "emberhop: %s (see --help)\n", error.text);
    options_free(&options);

    if (fflush(stdout) != 0 || ferror(stdout)) {
        error_set(&error, "standard output: %s", strerror(errno));
        return complain(&error);
    }
    return status;
}
