#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/disk.h"
#include "support/disks.h"
#include "support/scratch.h"
#include "support/test.h"

static void assert_holds(const Path *path, const char *text)
{
    Bytes bytes;
    Error error;
    assert_true(file_read(&bytes, path->text, 1, &error));
    assert_string_equal(bytes.data, text);
    bytes_free(&bytes);
}

static void assert_nothing_left_over(const Path *folder)
{
    Path pattern;
    Error error;
    glob_t found;
    assert_true(path_join(&pattern, folder->text, ".*.tmp", &error));
    assert_int_equal(glob(pattern.text, 0, nullptr, &found), GLOB_NOMATCH);
    globfree(&found);
}

static ssize_t write_one_byte(int file, const void *data, size_t size)
{
    return write(file, data, size > 0);
}

TEST(whichever_step_fails_the_old_file_survives_and_the_cause_is_told)
{
    const Path folder = scratch_open();
    const Path path = scratch_write(&folder, "save", "old");
    for (int step = 0; step < WRITE_STEP_COUNT; step++) {
        const Disk disk = full_disk(step);
        Error error;
        assert_false(file_replace_on(&disk, path.text, "newer and longer", 16, &error));
        assert_contains(error.text, "/save: No space left");
        assert_holds(&path, "old");
        assert_nothing_left_over(&folder);
    }
    scratch_close(&folder);
}

TEST(replacing_follows_links_keeps_the_mode_and_bears_short_writes)
{
    const Path folder = scratch_open();
    const Path path = scratch_write(&folder, "save", "old");
    Path link;
    Error error;
    assert_true(path_join(&link, folder.text, "link", &error));
    assert_true(symlink("save", link.text) == 0 && chmod(path.text, 0600) == 0);
    Disk slow = REAL_DISK;
    slow.write = write_one_byte;
    assert_true(file_replace_on(&slow, link.text, "newer", 5, &error));
    assert_holds(&path, "newer");
    assert_true(file_is_same(link.text, path.text));
    struct stat status;
    assert_int_equal(stat(path.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    scratch_close(&folder);
}

TEST(a_folder_or_a_path_in_no_folder_is_not_writable)
{
    const Path folder = scratch_open();
    Path lost;
    Error error;
    assert_false(file_check_writable(folder.text, &error));
    assert_contains(error.text, "Is a directory");
    assert_true(path_join(&lost, folder.text, "none/file", &error));
    assert_false(file_check_writable(lost.text, &error));
    assert_contains(error.text, "none/file: No such file");
    assert_false(file_check_writable("", &error));
    scratch_close(&folder);
}

TEST(the_stamp_follows_the_file)
{
    const Path folder = scratch_open();
    const Path path = scratch_write(&folder, "level", "one");
    const Hash first = file_stamp(path.text);
    assert_true(first != 0 && file_stamp(path.text) == first);
    Error error;
    assert_true(file_replace(path.text, "two", 3, &error));
    assert_true(file_stamp(path.text) != first);
    scratch_close(&folder);
    assert_true(file_stamp(path.text) == 0);
}

static bool count_up(const Path *lock_path, const Path *counter)
{
    FileLock lock;
    Bytes bytes;
    Error error;
    if (!file_lock(&lock, lock_path->text, &error) || !file_read(&bytes, counter->text, 1, &error))
        return false;
    const bool saved = file_replace(counter->text, &(char){(char)(bytes.data[0] + 1)}, 1, &error);
    bytes_free(&bytes);
    file_unlock(&lock);
    return saved;
}

TEST(two_programs_that_lock_lose_no_update)
{
    const Path folder = scratch_open();
    const Path counter = scratch_write(&folder, "counter", "a");
    const Path lock = scratch_write(&folder, "lock", "");
    const pid_t child = fork();
    bool counted = true;
    for (int i = 0; i < 10; i++)
        counted &= count_up(&lock, &counter);
    if (child == 0)
        _exit(!counted);
    int status;
    assert_true(counted && waitpid(child, &status, 0) == child && status == 0);
    assert_holds(&counter, "u");
    scratch_close(&folder);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whichever_step_fails_the_old_file_survives_and_the_cause_is_told),
        cmocka_unit_test(replacing_follows_links_keeps_the_mode_and_bears_short_writes),
        cmocka_unit_test(a_folder_or_a_path_in_no_folder_is_not_writable),
        cmocka_unit_test(the_stamp_follows_the_file),
        cmocka_unit_test(two_programs_that_lock_lose_no_update),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
