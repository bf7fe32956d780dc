#include "screens/reload.h"

#include <stdio.h>

#include "platform/image_file.h"
#include "support/pilot.h"
#include "support/scratch.h"
#include "support/test.h"

constexpr int QUARTER_SECOND = TICKS_PER_SECOND / 4;

/* Plays a little way into a level, and leaves for the editor. Returns the player's x. */
static int begin_editing(Pilot *pilot, const char *name, const char *text)
{
    scratch_write(&pilot->folder, name, text);
    pilot_start(pilot, name, (AppOptions){});
    pilot_hold(pilot, KEY_RIGHT, 25);
    pilot_send(pilot, (WindowEvent){.kind = WINDOW_FOCUS_LOST});
    pilot_wait(pilot, QUARTER_SECOND);
    assert_true(game_is_asleep(pilot->game));
    return player_box(&pilot_world(pilot)->player).x;
}

static void save(Pilot *pilot, const char *name, const char *text)
{
    scratch_write(&pilot->folder, name, text);
    pilot_wait(pilot, QUARTER_SECOND);
}

TEST(an_edit_shows_at_once_and_keeps_a_safe_place)
{
    Pilot pilot;
    pilot_open(&pilot);
    const int x = begin_editing(&pilot, "own.lvl", "P......\n#######\n");
    save(&pilot, "own.lvl", "P......o\n########\n");
    assert_int_equal(pilot_play(&pilot)->venue->level.width, 8);
    assert_int_equal(player_box(&pilot_world(&pilot)->player).x, x);
    assert_true(pilot_play(&pilot)->run.helped);

    save(&pilot, "own.lvl", "P.xxxxxxx\n#########\n");
    const Level *level = &pilot_play(&pilot)->venue->level;
    assert_int_equal(player_box(&pilot_world(&pilot)->player).x, level->start.x);
    pilot_close(&pilot);
}

TEST(a_change_of_looks_leaves_the_run_alone)
{
    Pilot pilot;
    pilot_open(&pilot);
    begin_editing(&pilot, "own.lvl", "P.o....\n#######\n");
    const Hash before = world_hash(pilot_world(&pilot));
    save(&pilot, "own.lvl", "theme: caves\n---\nP.o....\n#######\n");
    assert_int_equal(world_hash(pilot_world(&pilot)), before);
    assert_int_equal(pilot_play(&pilot)->screen.tune, TUNE_CAVES);
    assert_false(pilot_play(&pilot)->run.helped);
    pilot_close(&pilot);
}

TEST(a_broken_file_shows_its_error_while_the_last_good_level_runs)
{
    Pilot pilot;
    pilot_open(&pilot);
    const int x = begin_editing(&pilot, "own.lvl", "P......\n#######\n");
    const Hash clean = pilot_draw(&pilot);
    save(&pilot, "own.lvl", "P...\t");
    assert_contains(pilot_play(&pilot)->reload.error.text, "own.lvl:1:5");
    assert_int_not_equal(pilot_draw(&pilot), clean);
    assert_true(game_is_asleep(pilot.game));
    pilot_hold(&pilot, KEY_RIGHT, 5);
    assert_true(player_box(&pilot_world(&pilot)->player).x > x);

    save(&pilot, "own.lvl", "P........\n#########\n");
    assert_false(pilot_play(&pilot)->reload.broken);
    assert_int_equal(pilot_play(&pilot)->venue->level.width, 9);
    pilot_close(&pilot);
}

static void paint(const Pilot *pilot, const char *name, Colour colour)
{
    Colour pixels[FULL_CELL * FULL_CELL];
    for (int i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = colour;
    Path path;
    Error error;
    assert_true(path_join(&path, pilot->folder.text, name, &error));
    assert_true(frame_save((Frame){pixels, FULL_CELL, FULL_CELL, FULL_CELL}, path.text, &error));
}

static void write_map(char text[], size_t size, const char *image)
{
    snprintf(text, size,
             "<map orientation='orthogonal' width='6' height='2' tilewidth='16' tileheight='16'>"
             "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='1'>"
             "<image source='%s' width='16' height='16'/></tileset>"
             "<layer name='ground' width='6' height='2'>"
             "<data encoding='csv'>0,0,0,0,0,0,1,1,1,1,1,1</data></layer></map>",
             image);
}

TEST(images_reload_and_a_missing_one_is_waited_for)
{
    Pilot pilot;
    pilot_open(&pilot);
    char map[512];
    write_map(map, sizeof map, "old.png");
    paint(&pilot, "old.png", COLOUR_LEAF);
    Level level;
    Error error;
    const Path path = scratch_write(&pilot.folder, "own.tmx", map);
    if (!level_load(&level, path.text, (LoadOptions){}, &error)) {
        assert_contains(error.text, "expat");
        pilot_close(&pilot);
        skip();
    }
    level_free(&level);

    begin_editing(&pilot, "own.tmx", map);
    paint(&pilot, "old.png", COLOUR_CORAL);
    pilot_wait(&pilot, QUARTER_SECOND);
    assert_string_equal(pilot.game->notices.remark, "Reloaded");

    write_map(map, sizeof map, "new.png");
    save(&pilot, "own.tmx", map);
    assert_contains(pilot_play(&pilot)->reload.error.text, "new.png");
    paint(&pilot, "new.png", COLOUR_GOLD);
    pilot_wait(&pilot, 10 * TICKS_PER_SECOND); /* Tries are rarer on a slow machine. */
    assert_false(pilot_play(&pilot)->reload.broken);
    pilot_close(&pilot);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_shows_at_once_and_keeps_a_safe_place),
        cmocka_unit_test(a_change_of_looks_leaves_the_run_alone),
        cmocka_unit_test(a_broken_file_shows_its_error_while_the_last_good_level_runs),
        cmocka_unit_test(images_reload_and_a_missing_one_is_waited_for),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
