/* What the store promises for every file, shown with the progress. */
#include "store/store.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "platform/clock.h"
#include "store/progress.h"
#include "support/disks.h"
#include "support/scratch.h"
#include "support/test.h"

static bool save_coins(const Store *store, const char *key, int coins, Error *error)
{
    Progress progress = {};
    return progress_improve(&progress, key, (Record){.coins = coins}, error) &&
           progress_save(&progress, store, error);
}

static int stored_coins(const Store *store, const char *key)
{
    Progress progress = {};
    Error error;
    if (!progress_load(&progress, store, &error))
        fail_msg("%s", error.text);
    return progress_record(&progress, key).coins;
}

static void assert_holds(const Store *store, const char *name, const char *text)
{
    Path path;
    Bytes bytes;
    Error error;
    assert_true(path_join(&path, store->folder.text, name, &error));
    assert_true(file_read(&bytes, path.text, 1, &error));
    assert_string_equal(bytes.data, text);
    bytes_free(&bytes);
}

TEST(a_failure_at_any_step_is_told_and_loses_nothing)
{
    const Disk good = quick_disk();
    for (int step = 0; step < WRITE_STEP_COUNT; step++) {
        const Disk full = full_disk(step);
        Store store = {scratch_open(), &good};
        Progress progress = {};
        Error error;
        assert_true(save_coins(&store, "a", 1, &error));
        assert_true(progress_improve(&progress, "a", (Record){.coins = 2}, &error));

        store.disk = &full;
        assert_false(progress_save(&progress, &store, &error));
        assert_contains(error.text, "Could not save");
        assert_contains(error.text, strerror(ENOSPC));
        assert_int_equal(stored_coins(&store, "a"), 1);

        store.disk = &good;
        assert_true(progress_save(&progress, &store, &error));
        assert_int_equal(stored_coins(&store, "a"), 2);
        scratch_close(&store.folder);
    }
}

TEST(damaged_and_newer_files_are_each_kept_aside)
{
    static const char DAMAGED[] = "emberhop progress 1\nlevel fini";
    static const char NEWER[] = "emberhop progress 2\nstars 7\nend\n";
    const Disk disk = quick_disk();
    const Store store = {scratch_open(), &disk};
    Progress progress = {};
    Error error;

    scratch_write(&store.folder, "progress.txt", DAMAGED);
    assert_false(progress_load(&progress, &store, &error));
    assert_contains(error.text, "progress.txt:2: damaged");
    assert_contains(error.text, "progress.txt.kept-1");

    scratch_write(&store.folder, "progress.txt", NEWER);
    assert_false(save_coins(&store, "a", 3, &error));
    assert_contains(error.text, "newer Emberhop");
    assert_contains(error.text, "progress.txt.kept-2");

    assert_holds(&store, "progress.txt.kept-1", DAMAGED);
    assert_holds(&store, "progress.txt.kept-2", NEWER);
    assert_int_equal(stored_coins(&store, "a"), 3);
    scratch_close(&store.folder);
}

TEST(a_folder_that_is_gone_is_told)
{
    const Store store = {scratch_open(), &REAL_DISK};
    scratch_close(&store.folder);
    Error error;
    assert_false(save_coins(&store, "a", 1, &error));
    assert_contains(error.text, "Could not save");
}

TEST(two_copies_saving_at_once_lose_nothing)
{
    constexpr int COPIES = 2;
    constexpr int SAVES = 40;
    const Disk disk = quick_disk();
    const Store store = {scratch_open(), &disk};
    char key[16];
    for (int copy = 0; copy < COPIES; copy++) {
        if (fork() != 0)
            continue;
        Error error;
        bool saved = true;
        for (int i = copy; i < COPIES * SAVES; i += COPIES) {
            snprintf(key, sizeof key, "%d", i);
            saved = saved && save_coins(&store, key, i + 1, &error);
        }
        _exit(!saved);
    }
    for (int status = 0; wait(&status) > 0;)
        assert_int_equal(status, 0);
    for (int i = 0; i < COPIES * SAVES; i++) {
        snprintf(key, sizeof key, "%d", i);
        assert_int_equal(stored_coins(&store, key), i + 1);
    }
    scratch_close(&store.folder);
}

/* Saves more and more coins until it is killed, and reports each save on `pipe`. */
[[noreturn]] static void keep_saving(const Store *store, int coins, int pipe)
{
    Error error;
    do
        coins++;
    while (save_coins(store, "a", coins, &error) && write(pipe, &coins, sizeof coins) > 0);
    _exit(1);
}

TEST(a_kill_at_any_moment_leaves_a_whole_file)
{
    const Disk disk = quick_disk();
    const Store store = {scratch_open(), &disk};
    Random random = {5};
    for (int kills = 0, coins = 0; kills < 200; kills++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        const pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0)
            keep_saving(&store, coins, ends[1]);
        close(ends[1]);
        assert_int_equal(read(ends[0], &coins, sizeof coins), sizeof coins);
        clock_sleep_until(clock_now() + random_real(&random, 0, 0.001));
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        while (read(ends[0], &coins, sizeof coins) > 0)
            continue;
        close(ends[0]);
        assert_in_range(stored_coins(&store, "a"), coins, coins + 1);
        coins++;
    }
    scratch_close(&store.folder);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failure_at_any_step_is_told_and_loses_nothing),
        cmocka_unit_test(damaged_and_newer_files_are_each_kept_aside),
        cmocka_unit_test(a_folder_that_is_gone_is_told),
        cmocka_unit_test(two_copies_saving_at_once_lose_nothing),
        cmocka_unit_test(a_kill_at_any_moment_leaves_a_whole_file),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
