#include "cli/outputs.h"

#include <string.h>

#include "platform/disk.h"
#include "sim/replay.h"

typedef struct {
    const char *path; /* nullptr if it was not asked for. */
    const char *kind, *signature;
} Output;

static bool is_read(const char *path, const Options *options, const Level *level)
{
    for (int i = 0; i < level->sources.count; i++)
        if (file_is_same(path, level->sources.lines[i]))
            return true;
    return options->replay && file_is_same(path, options->replay);
}

/* "emberhop --render-map my.lvl" must not cost anyone a level. */
static bool holds_something_else(Output output)
{
    FILE *file = file_is_regular(output.path) ? fopen(output.path, "rb") : nullptr;
    if (!file)
        return false;
    char start[sizeof REPLAY_SIGNATURE] = "";
    const size_t size = fread(start, 1, sizeof start, file);
    fclose(file);
    return size > 0 && strncmp(start, output.signature, strlen(output.signature)) != 0;
}

/* Any number of outputs can go to a device such as /dev/null. */
static bool is_same_file(const char *a, const char *b)
{
    Path first, second;
    Error error;
    return b && (file_is_regular(a) || !file_exists(a)) && path_resolve(&first, a, &error) &&
           path_resolve(&second, b, &error) && strcmp(first.text, second.text) == 0;
}

bool outputs_check(const Options *options, const Level *level, Error *error)
{
    const Output outputs[] = {{options->record, "a replay", REPLAY_SIGNATURE},
                              {options->screenshot, "a PNG picture", "\x89PNG"},
                              {options->map, "a PNG picture", "\x89PNG"}};
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        const char *path = outputs[i].path;
        if (!path)
            continue;
        if (is_read(path, options, level))
            return error_set(error, "%s: this run reads the file, so it is not overwritten", path);
        if (holds_something_else(outputs[i]))
            return error_set(error, "%s: the file is not %s, so it is not overwritten", path,
                             outputs[i].kind);
        if (!file_check_writable(path, error))
            return false;
        for (int earlier = 0; earlier < i; earlier++)
            if (is_same_file(path, outputs[earlier].path))
                return error_set(error, "%s: two options would both write the file", path);
    }
    return true;
}
