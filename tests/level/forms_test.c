/* A typed level gives the same result however it was typed or saved. */
#include "level/load.h"
#include "support/play.h"
#include "support/scratch.h"
#include "support/test.h"

#define GRID "..o..G\n......\n.P.xv#\n######\n"

TEST(the_example_holds_what_it_shows)
{
    Level level = level_from_text("; a comment\n"
                                  "name: First light\n"
                                  "camera: follow\n"
                                  "---\n"
                                  "..........o.o.......\n"
                                  ".........=====....G.\n"
                                  ".P....xx........####\n"
                                  "####################\n");
    assert_string_equal(level.name, "First light");
    assert_int_equal(level.camera.rig.style, CAMERA_FOLLOW);
    assert_true(level.width == 20 && level.height == 4 && level.cell == 16);
    assert_true(level.start.x == 18 && level.start.y == 32);
    assert_true(level.counts[THING_COIN] == 2 && level.counts[THING_GOAL] == 1);
    level_free(&level);
}

TEST(each_glyph_is_its_tile_or_thing_in_either_case)
{
    static const char *const TEXTS[] = {".#%/\\=HX>V<^ P\n\nO*CGISKLTDBMEUFA",
                                        ".#%/\\=hx>v<^ p\n\no*cgiskltdbmeufa"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        Level level = level_from_text(TEXTS[i]);
        for (int x = 0; x <= TILE_COUNT; x++)
            assert_int_equal(level_tile(&level, (Cell){x, 0}), x % TILE_COUNT);
        assert_int_equal(level.thing_count, THING_SPITTER + 1);
        for (int id = 0; id < level.thing_count; id++)
            assert_int_equal(level.things[id].kind, id);
        level_free(&level);
    }
}

TEST(untidy_files_give_the_same_level_as_a_clean_one)
{
    static const char *const FORMS[] = {
        "name: Dusk\r\n---\r\n..o..G\r\n......\r\n.P.xv#\r\n######\r\n",
        "name: Dusk\r---\r..o..G\r......\r.P.xv#\r######\r",
        "\xEF\xBB\xBFname: Dusk\n---\n" GRID,
        "\xEF\xBB\xBF; note\nname: Dusk\n---\n" GRID,
        "name: Dusk\n---\n..o..G\n......\n.P.xv#\n######",
        "name: Dusk\n---\n..o..G\n.\n.P.xv#\n######\n",
        "name: Dusk\n---\n  o  G\n\n P xv#\n######\n",
        "name: Dusk  \n---  \n..o..G    \n...... \n.P.xv# \n######   \n",
        "\n\nname: Dusk\n\n---\n\n \n" GRID "\n  \n\t\n",
        "NAME: Dusk\nTheme: MEADOW\nRun_Ticks: 6\n---\n..O..g\n......\n.p.XV#\n######\n",
        "  name  :\tDusk\ncell:16\n---\n" GRID,
        "name:\u00A0Dusk\n---\u00A0\n\u00A0\u00A0o..G\n\n.P.xv#\n######\n",
        "Coin rush\nname: Dusk\n---\n" GRID,
        "# Level 1: the way in\n\nname: Dusk\n---\n" GRID,
        "Title: Other\nname: Dusk\n---\n" GRID,
        "my first level\nname: Dusk\n" GRID,
        "Meadow walk\n===========\nname: Dusk\n---\n" GRID,
        "---\nname: Dusk ; for now\nname: Dusk\n------\n" GRID,
        "name: Dusk\n---\n" GRID "---\n",
        "name: Dusk\n\n..o..G\n; the pit\n......\n.P.xv#\n######\n; the end",
    };
    Level clean = level_from_text("name: Dusk\n---\n" GRID);
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        Level level = level_from_text(FORMS[i]);
        assert_string_equal(level.name, "Dusk");
        assert_true(level.hash == clean.hash);
        level_free(&level);
    }
    level_free(&clean);
}

TEST(any_language_works_in_the_name_and_the_path)
{
    const Path folder = scratch_open();
    const Path named = scratch_write(&folder, "né %s.lvl", "name: 残り火 — Глава: 1\n" GRID);
    const Path bare = scratch_write(&folder, "βράδυ.txt", GRID);
    Level level;
    Error error;
    assert_true(level_load(&level, named.text, (LoadOptions){}, &error));
    assert_string_equal(level.name, "残り火 — Глава: 1");
    level_free(&level);
    assert_true(level_load(&level, bare.text, (LoadOptions){}, &error));
    assert_string_equal(level.name, "βράδυ");
    level_free(&level);
    scratch_close(&folder);
}

TEST(every_setting_is_read)
{
    Level level =
        level_from_text("theme: caves\nmusic: Chase\nnext: b.lvl\npar: 12.5\ncell: 8\n"
                        "darkness: 40\nhour: 3\nrun-ticks: 1\nstart-offset: 2, -8\n....\n.P\n####");
    assert_true(level.theme == THEME_CAVES && level.par_ticks == 750 && level.darkness == 40);
    assert_int_equal(level.hour, 3);
    assert_string_equal(level.music, "chase");
    assert_string_equal(level.next, "b.lvl");
    assert_true(level.cell == 8 && level.run_ticks == 1);
    assert_true(level.start.x == 8 && level.start.y == -8);
    level_free(&level);
}

TEST(a_placement_adjusts_the_glyph_in_its_cell_or_adds_a_thing)
{
    Level level = level_from_text("sign: 1, 0 text = \"Mind; the = gap, now\" ; a comment\n"
                                  "platform: 3,0 to=3,2 speed=2\n"
                                  "beetle: 5,0 speed=1 range=1 facing=right\n"
                                  "door: 7,0 size=1x2 channel=3\n"
                                  "PIMM.E..\n....#...\n########");
    assert_int_equal(level.thing_count, 4);
    assert_string_equal(level.things[0].text, "Mind; the = gap, now");
    const Thing *platform = &level.things[1];
    assert_true(platform->route.speed == FIXED(2) && platform->reach.w == 32);
    assert_int_equal(platform->reach.h, 48);
    assert_true(level.things[2].facing == TOWARD_RIGHT && level.things[2].range == 16);
    assert_true(level.things[3].box.h == 32 && level.things[3].channel == 3);
    level_free(&level);
}

TEST(a_block_of_doors_is_one_door_with_one_digit)
{
    Level level = level_from_text("P.DD.\n..DD4\nT4DD.");
    assert_int_equal(level.counts[THING_DOOR], 1);
    const Thing *door = &level.things[0];
    assert_true(door->box.w == 32 && door->box.h == 48 && door->channel == 4);
    level_free(&level);
}

TEST(the_hash_covers_play_and_not_looks)
{
    static const char *const OTHERS[] = {"run-ticks: 5\nPIo\n###", "PI.\n###",
                                         "PIo\n##=", "IPo\n###", "PIo\n###."};
    Level plain = level_from_text("PIo\n###");
    Level dressed = level_from_text("theme: tower\ncamera: lock\nsign: 1,0 text=Hi\nPIo\n###");
    assert_true(plain.hash == dressed.hash);
    for (int i = 0; i < COUNT_OF(OTHERS); i++) {
        Level other = level_from_text(OTHERS[i]);
        assert_true(other.hash != plain.hash);
        level_free(&other);
    }
    level_free(&plain);
    level_free(&dressed);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_holds_what_it_shows),
        cmocka_unit_test(each_glyph_is_its_tile_or_thing_in_either_case),
        cmocka_unit_test(untidy_files_give_the_same_level_as_a_clean_one),
        cmocka_unit_test(any_language_works_in_the_name_and_the_path),
        cmocka_unit_test(every_setting_is_read),
        cmocka_unit_test(a_placement_adjusts_the_glyph_in_its_cell_or_adds_a_thing),
        cmocka_unit_test(a_block_of_doors_is_one_door_with_one_digit),
        cmocka_unit_test(the_hash_covers_play_and_not_looks),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
