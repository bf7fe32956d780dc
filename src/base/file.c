#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

constexpr int FIRST_READ = 1 << 14;

/* Whether a seek shows at once that there is more. A pipe must be read to find out. */
static bool goes_past(FILE *file, size_t limit)
{
    if (fseek(file, (long)limit, SEEK_SET) != 0)
        return false;
    const bool more = fgetc(file) != EOF;
    return fseek(file, 0, SEEK_SET) != 0 || more;
}

static bool too_large(int limit_mb, Error *error)
{
    return error_set(error, "the file is larger than the limit of %d MB", limit_mb);
}

static bool read_all(Bytes *bytes, FILE *file, int limit_mb, Error *error)
{
    const size_t limit = (size_t)limit_mb * MEGABYTE;
    if (goes_past(file, limit))
        return too_large(limit_mb, error);
    for (size_t room = FIRST_READ;; room = 2 * room < limit ? 2 * room : limit + 1) {
        char *data = realloc(bytes->data, room + 1);
        if (!data)
            return error_out_of_memory(error);
        bytes->data = data;
        bytes->size += fread(data + bytes->size, 1, room - bytes->size, file);
        data[bytes->size] = '\0';
        if (ferror(file))
            return error_set(error, "%s", strerror(errno));
        if (bytes->size > limit)
            return too_large(limit_mb, error);
        if (feof(file))
            return true;
    }
}

bool file_read(Bytes *bytes, const char *path, int limit_mb, Error *error)
{
    *bytes = (Bytes){};
    FILE *file = fopen(path, "rb");
    if (!file)
        return error_set(error, "%s: %s", path, strerror(errno));
    const bool read = read_all(bytes, file, limit_mb, error);
    fclose(file);
    if (!read) {
        bytes_free(bytes);
        error_prefix(error, "%s", path);
    }
    return read;
}

void bytes_free(Bytes *bytes)
{
    free(bytes->data);
    *bytes = (Bytes){};
}

static bool path_fits(int length, const char *name, Error *error)
{
    return length < PATH_SIZE ||
           error_set(error, "the path to %.80s is longer than %d bytes", name, PATH_SIZE - 1);
}

bool path_set(Path *path, const char *text, Error *error)
{
    return path_beside(path, "", text, error);
}

bool path_join(Path *path, const char *folder, const char *name, Error *error)
{
    return path_fits(snprintf(path->text, PATH_SIZE, "%s/%s", folder, name), name, error);
}

bool path_beside(Path *path, const char *from, const char *name, Error *error)
{
    const int folder = name[0] == '/' ? 0 : (int)(path_name(from) - from);
    return path_fits(snprintf(path->text, PATH_SIZE, "%.*s%s", folder, from, name), name, error);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_extension(const char *path)
{
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot + 1 : "";
}
