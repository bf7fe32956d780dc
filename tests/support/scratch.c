#include "support/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/test.h"

Path scratch_open()
{
    Path folder = {"/tmp/emberhop-test-XXXXXX"};
    assert_non_null(mkdtemp(folder.text));
    return folder;
}

Path scratch_write(const Path *folder, const char *name, const char *text)
{
    Path path;
    Error error;
    assert_true(path_join(&path, folder->text, name, &error));
    FILE *file = must_open(fopen(path.text, "wb"));
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
    return path;
}

static int remove_entry(const char *path, const struct stat *, int, struct FTW *)
{
    return remove(path);
}

void scratch_close(const Path *folder)
{
    assert_int_equal(nftw(folder->text, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}
