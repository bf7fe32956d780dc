/* The fuzzer's seeds must load, or it would start from nothing. */
#include <glob.h>
#include <stdio.h>

#include "base/file.h"
#include "fuzz/targets.h"
#include "support/test.h"

/* Feeds each tests/fuzz/FOLDER/TARGET/FILE to its target. Returns how many were refused. */
static int feed_all(const char *pattern)
{
    Error error;
    Art *art = art_load("assets", &error);
    assert_non_null(art);
    glob_t found;
    assert_int_equal(glob(pattern, 0, nullptr, &found), 0);
    int refused = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        char target[32];
        Bytes bytes;
        assert_int_equal(sscanf(path, "tests/fuzz/%*[^/]/%31[^/]", target), 1);
        assert_true(file_read(&bytes, path, 1, &error));
        if (!fuzz_feed(target, art, (const uint8_t *)bytes.data, bytes.size, &error)) {
            print_message("%s: %s\n", path, error.text);
            refused++;
        }
        bytes_free(&bytes);
    }
    globfree(&found);
    art_free(art);
    return refused;
}

TEST(every_seed_loads_and_plays)
{
    assert_int_equal(feed_all("tests/fuzz/seeds/*/*"), 0);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_loads_and_plays),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
