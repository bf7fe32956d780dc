/* The ways through the game, and what they leave in the store. */
#include "screens/journey.h"

#include "support/disks.h"
#include "support/pilot.h"
#include "support/scratch.h"
#include "support/test.h"

static void assert_level(const Pilot *pilot, const char *name)
{
    assert_string_equal(pilot_play(pilot)->venue->level.name, name);
}

static void drop(Pilot *pilot, const Path *path)
{
    pilot_send(pilot, (WindowEvent){.kind = WINDOW_DROP, .path = path->text});
    pilot_wait(pilot, TICKS_PER_SECOND);
}

TEST(one_press_on_the_title_goes_on_where_play_stopped)
{
    Pilot pilot;
    pilot_open(&pilot);
    pilot_start(&pilot, nullptr, (AppOptions){});
    assert_screen(&pilot, "Title");
    pilot_tap(&pilot, KEY_SPACE);
    assert_level(&pilot, "A");
    pilot_win(&pilot);
    const Record record = pilot_record(&pilot, "a.lvl");
    assert_int_equal(record.state, LEVEL_FINISHED);
    assert_int_equal(record.best_ticks, pilot_world(&pilot)->tick);
    assert_int_equal(record.coins, 1);

    pilot_start(&pilot, nullptr, (AppOptions){});
    pilot_tap(&pilot, PAD_A);
    assert_level(&pilot, "B");
    pilot_close(&pilot);
}

TEST(a_campaign_level_from_the_command_line_leads_to_the_ending)
{
    Pilot pilot;
    pilot_open(&pilot);
    pilot_start(&pilot, "./b.lvl", (AppOptions){});
    pilot_tap(&pilot, KEY_ESCAPE);
    pilot_choose(&pilot, "Skip level");
    assert_int_equal(pilot_record(&pilot, "b.lvl").state, LEVEL_SKIPPED);
    assert_level(&pilot, "C");
    pilot_win(&pilot);
    pilot_tap(&pilot, KEY_SPACE);
    assert_screen(&pilot, "Ending");
    for (int second = 0; second < 20; second++) {
        pilot_wait(&pilot, TICKS_PER_SECOND);
        pilot_draw(&pilot);
    }
    assert_screen(&pilot, "Finale");
    pilot_tap(&pilot, KEY_SPACE);
    assert_screen(&pilot, "Title");
    pilot_close(&pilot);
}

TEST(the_select_plays_only_open_levels_and_shows_best_runs)
{
    Pilot pilot;
    pilot_open(&pilot);
    pilot_start(&pilot, "a.lvl", (AppOptions){});
    pilot_win(&pilot);
    pilot_choose(&pilot, "Levels");
    pilot_tap(&pilot, PAD_X);
    assert_screen(&pilot, "Watch");
    pilot_tap(&pilot, PAD_B, PAD_DOWN, PAD_A);
    assert_screen(&pilot, "Select");
    pilot_tap(&pilot, PAD_STICK_LEFT, PAD_A);
    assert_level(&pilot, "B");
    pilot_close(&pilot);
}

TEST(dropped_files_load_and_chain_and_bad_ones_are_told)
{
    Pilot pilot;
    pilot_open(&pilot);
    pilot_start(&pilot, nullptr, (AppOptions){});
    const Path bad = scratch_write(&pilot.folder, "bad.lvl", "...\n");
    drop(&pilot, &bad);
    assert_screen(&pilot, "Title");
    assert_contains(pilot.game->notices.warnings[0].text, "bad.lvl:");

    const Path own = scratch_write(&pilot.folder, "own.lvl", "next: more.lvl\n---\nP.G\n###\n");
    scratch_write(&pilot.folder, "more.lvl", "name: More\n---\nP\n#\n");
    drop(&pilot, &own);
    pilot_win(&pilot);
    pilot_choose(&pilot, "Next level");
    assert_level(&pilot, "More");
    pilot_close(&pilot);
}

TEST(a_recording_survives_rewinds_and_later_levels)
{
    Pilot pilot;
    pilot_open(&pilot);
    const Path path = scratch_write(&pilot.folder, "run.replay", "");
    pilot_start(&pilot, "a.lvl", (AppOptions){.record = path.text});
    pilot_hold(&pilot, KEY_SPACE, 30);
    pilot_hold(&pilot, KEY_Z, 20);
    pilot_win(&pilot);
    const Hash end = world_hash(pilot_world(&pilot));
    pilot_choose(&pilot, "Next level");
    pilot_wait(&pilot, 10);
    drop(&pilot, &path);
    assert_screen(&pilot, "Watch");
    pilot_quit(&pilot);

    Replay replay;
    Error error;
    assert_true(replay_load(&replay, path.text, &error));
    assert_int_equal(replay.end_hash, end);
    replay_free(&replay);
    pilot_close(&pilot);
}

TEST(a_failed_save_is_shown_and_made_good_later)
{
    Pilot pilot;
    pilot_open(&pilot);
    pilot.disk = full_disk(1);
    pilot_start(&pilot, "a.lvl", (AppOptions){});
    pilot_win(&pilot);
    assert_contains(pilot.game->notices.warnings[0].text, "Could not save");
    assert_int_equal(pilot_record(&pilot, "a.lvl").state, LEVEL_UNFINISHED);
    pilot.disk = quick_disk();
    pilot_choose(&pilot, "Levels");
    assert_int_equal(pilot_record(&pilot, "a.lvl").state, LEVEL_FINISHED);
    pilot_close(&pilot);
}

TEST(a_damaged_save_is_shown_on_the_title)
{
    Pilot pilot;
    pilot_open(&pilot);
    scratch_write(&pilot.folder, "progress.txt", "");
    pilot_start(&pilot, nullptr, (AppOptions){});
    assert_contains(pilot.game->notices.warnings[0].text, "progress.txt.kept-1");
    pilot_close(&pilot);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_press_on_the_title_goes_on_where_play_stopped),
        cmocka_unit_test(a_campaign_level_from_the_command_line_leads_to_the_ending),
        cmocka_unit_test(the_select_plays_only_open_levels_and_shows_best_runs),
        cmocka_unit_test(dropped_files_load_and_chain_and_bad_ones_are_told),
        cmocka_unit_test(a_recording_survives_rewinds_and_later_levels),
        cmocka_unit_test(a_failed_save_is_shown_and_made_good_later),
        cmocka_unit_test(a_damaged_save_is_shown_on_the_title),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
