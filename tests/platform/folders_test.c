#include <stdlib.h>

#include "platform/disk.h"
#include "platform/folders.h"
#include "support/scratch.h"
#include "support/test.h"

TEST(a_build_tree_finds_the_data_of_its_checkout)
{
    DataFolders folders;
    Error error;
    assert_true(folders_find_data(&folders, &error));
    assert_true(file_is_same(folders.assets.text, "assets"));
    assert_true(file_is_same(folders.levels.text, "levels"));
}

TEST(an_empty_data_home_means_the_default)
{
    const Path home = scratch_open();
    setenv("HOME", home.text, 1);
    setenv("XDG_DATA_HOME", "", 1);
    Path found, expected;
    Error error;
    assert_true(folders_find_preferences(&found, &error));
    assert_true(path_join(&expected, home.text, ".local/share/emberhop", &error));
    assert_true(file_is_same(found.text, expected.text));
    scratch_close(&home);
}

TEST(without_a_home_there_is_an_error)
{
    unsetenv("HOME");
    unsetenv("XDG_DATA_HOME");
    Path found;
    Error error;
    assert_false(folders_find_preferences(&found, &error));
    assert_contains(error.text, "no folder to save in");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_build_tree_finds_the_data_of_its_checkout),
        cmocka_unit_test(an_empty_data_home_means_the_default),
        cmocka_unit_test(without_a_home_there_is_an_error),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
