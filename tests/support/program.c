#include "support/program.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

constexpr int CANNOT_RUN = 127;
constexpr int SIGNALLED = 128;

Process process_start(const char *folder, const char *const words[])
{
    Process process = {.out = must_open(tmpfile()), .errors = must_open(tmpfile())};
    /* Appending, so that a test may read while the process writes. */
    fcntl(fileno(process.out), F_SETFL, O_APPEND);
    process.id = fork();
    assert_true(process.id >= 0);
    if (process.id > 0)
        return process;

    prctl(PR_SET_PDEATHSIG, SIGTERM);
    dup2(fileno(process.out), STDOUT_FILENO);
    dup2(fileno(process.errors), STDERR_FILENO);
    char *const *arguments; /* exec does not write to them, whatever its type says. */
    memcpy(&arguments, &words, sizeof arguments);
    if (chdir(folder) == 0)
        execvp(words[0], arguments);
    perror(words[0]);
    _exit(CANNOT_RUN);
}

static void take_text(FILE *file, char *text, size_t size)
{
    assert_int_equal(fseek(file, 0, SEEK_SET), 0);
    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
}

Outcome process_finish(Process process)
{
    int status;
    assert_int_equal(waitpid(process.id, &status, 0), process.id);
    Outcome outcome;
    outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
    take_text(process.out, outcome.out, sizeof outcome.out);
    take_text(process.errors, outcome.errors, sizeof outcome.errors);
    return outcome;
}

Outcome program_run(const char *folder, const char *const words[])
{
    return process_finish(process_start(folder, words));
}

void assert_refused(Outcome outcome, int status, const char *part)
{
    assert_contains(outcome.errors, part);
    assert_string_equal(outcome.errors + strcspn(outcome.errors, "\n"), "\n");
    assert_int_equal(outcome.status, status);
}

void assert_done(Outcome outcome)
{
    assert_string_equal(outcome.errors, "");
    assert_int_equal(outcome.status, 0);
}
