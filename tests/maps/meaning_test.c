/* What makers' labels and shapes become in play. */
#include "level/maps/meaning/names.h"
#include "level/scenery.h"
#include "support/maps.h"
#include "support/test.h"

#define MIDDLE(name, more, row) LAYER(name, more, EMPTY_ROW row "," EMPTY_ROW "0,0,0,0,0,0")
#define TILE(id, inside) "<tile id=`" #id "`>" inside "</tile>"
#define CLASS(id, class) "<tile id=`" #id "` class=`" class "`/>"
#define SHAPE(object) "<objectgroup>" object "</objectgroup>"

static void assert_map(const char *tiles, const char *layers, const char *rows)
{
    Level level = tmx_load(tiles, layers, nullptr);
    assert_grid(&level, rows);
    level_free(&level);
}

TEST(names_are_read_however_they_are_spelled)
{
    static const char *const CASES[][2] = {{"COLLISIONS", "solid"},
                                           {"collisionLayer", "solid"},
                                           {"Ground 2", "ground"},
                                           {"Background", "decor"},
                                           {"BGWalls", "decor"},
                                           {"Wall_shadows", "decor"},
                                           {"One-Way Platforms", "ledge"},
                                           {"Platforms", "platform"},
                                           {"ladderMid.png", "ladder"},
                                           {"Don't Touch", "spikes"},
                                           {"CoinEntity", "coin"},
                                           {"mainPlayer", "start"},
                                           {"EnemySpawn", "beetle"},
                                           {"wall_end", "ground"},
                                           {"End", "goal"},
                                           {"Foreground", "front"},
                                           {"noncollide2", "decor"},
                                           {"Non-Solid tiles", "decor"},
                                           {"NoCollisions", "decor"},
                                           {"Pipes", "ground"},
                                           {"coinBricks", "ground"},
                                           {"keys_red", "key"},
                                           {"KeyDoor", "door"},
                                           {"me.LevelEntity", "goal"},
                                           {"notes", ""},
                                           {"legend", ""},
                                           {"design", ""},
                                           {"Tile Layer 1", ""},
                                           {"", ""}};
    Error error;
    Reading reading = {.error = &error};
    Names names;
    assert_true(names_prepare(&names, &reading));
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(names_search(&names, CASES[i][0]).name, CASES[i][1]);
    assert_string_equal(names_match(&names, "isSolid").name, "solid");
    assert_string_equal(names_match(&names, "groundFriction").name, "");
    reading_free(&reading);
}

TEST(the_manual_lists_the_table_of_names)
{
    Bytes manual;
    Error error;
    assert_true(file_read(&manual, "docs/editors.md", 1, &error));
    const char *rest = manual.data;
    for (int i = 0; i < NAME_ROW_COUNT; i++) {
        Error row;
        error_set(&row, "| `%s` | %s | %s |", NAME_ROWS[i].role, NAME_ROWS[i].words,
                  NAME_ROWS[i].alone);
        assert_contains(rest, row.text);
        rest = strstr(rest, row.text);
    }
    bytes_free(&manual);
}

TEST(layer_names_give_terrain)
{
    assert_map("",
               FLOOR MIDDLE("Ladders", "", "1,0,0,0,0,0") MIDDLE("lava", "", "0,1,0,0,0,0")
                   MIDDLE("OneWay", "", "0,0,1,0,0,0") MIDDLE("Decor", "", "0,0,0,1,0,0")
                       MIDDLE("Collision", "visible=`0`", "0,0,0,0,1,0")
                           MIDDLE("Walls", "parallaxx=`0.5`", "0,0,0,0,0,1"),
               "...... Hx=.#. ...... ######");
}

TEST(marks_on_tiles_beat_the_layer)
{
    assert_map(TILE(1, PROPERTY("collides", "false")) TILE(2, PROPERTY("collision", "one_way"))
                   CLASS(3, "Spike") TILE(4, PROPERTY("type", "ladder")),
               FLOOR MIDDLE("Walls", "", "1,2,3,4,5,0"), "...... #.=xH. ...... ######");
}

TEST(decoration_may_reuse_solid_tiles)
{
    const char *solid = TILE(0, PROPERTY("solid", "true"));
    assert_map(solid,
               FLOOR MIDDLE("Background", "", "1,1,0,0,0,0") MIDDLE("Foreground", "", "0,0,1,0,0,0")
                   MIDDLE("Layer 4", "", "0,0,0,1,2,0"),
               "...... ...#.. ...... ######");
    assert_map(solid, MIDDLE("Foreground", "", "1,1,2,0,0,0"), "...... ##.... ...... ......");
}

TEST(platforms_are_one_way_only_beside_other_ground)
{
    assert_map("", MIDDLE("Platforms", "", "1,1,0,0,0,0"), "...... ##.... ...... ......");
    assert_map("", FLOOR MIDDLE("Platforms", "", "1,1,0,0,0,0"), "...... ==.... ...... ######");
}

TEST(slopes_and_winds_turn_with_their_tile)
{
    assert_map(TILE(1, SHAPE("<object x=`0` y=`16`><polygon points=`0,0 16,-16 16,0`/></object>"))
                   CLASS(2, "slope-up") CLASS(3, "wind-right"),
               FLOOR MIDDLE("Layer", "", "2,2147483650,2147483651,1073741827,2147483652,536870916"),
               "...... /\\\\#<v ...... ######");
}

TEST(shapes_become_cells)
{
    assert_map(
        "",
        OBJECTS("collision",
                "<object x=`1` y=`47` width=`94` height=`18`/>"
                "<object x=`16` y=`48`><polygon points=`0,0 32,-32 48,-32 64,-16 64,0`/></object>"
                "<object type=`climbable` x=`85` y=`16` width=`5` height=`32`/>"),
        "...... ../#\\H ./###H ######");
    assert_map("",
               OBJECTS("collision",
                       "<object x=`0` y=`48`><polyline points=`0,0 32,0 48,-16 96,-16`/></object>"),
               "...... ...... ../### ###...");
    assert_map(
        "",
        OBJECTS("collision",
                "<object x=`0` y=`48`><polygon points=`0,0 64,-32 96,-32 96,16 0,16`/></object>"),
        "...... .../## ./#### ######");
}

TEST(a_danger_zone_leaves_the_ground_in_it)
{
    assert_map("",
               LAYER("Ground", "", EMPTY_ROW EMPTY_ROW EMPTY_ROW "1,1,0,0,1,1") OBJECTS(
                   "Things", "<object name=`KillZone` x=`-99` y=`48` width=`999` height=`99`/>"),
               "...... ...... ...... ##xx##");
}

TEST(a_collision_layer_overrules_its_picture)
{
    assert_map(
        "",
        FLOOR OBJECTS("Collision", "<object type=`oneway` x=`0` y=`48` width=`96` height=`4`/>"),
        "...... ...... ...... ======");
}

TEST(without_marks_the_likeliest_layer_is_ground)
{
    Level level = tmx_load("",
                           LAYER("1", "", "9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9")
                               LAYER("2", "", EMPTY_ROW EMPTY_ROW EMPTY_ROW "0,1,1,1,1,1")
                                   MIDDLE("3", "", "0,0,5,0,0,0"),
                           nullptr);
    assert_grid(&level, "...... ...... ...... .#####");
    assert_int_equal(level.start.x, 18);
    assert_int_equal(level.start.y, 32);
    assert_said(&level.notes, "layer '2': 5 tiles as ground (a guess: nothing is marked as solid)");
    level_free(&level);
    assert_map("", LAYER("1", "", "9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,1,2,3,9,1,1"),
               "...... ...... ...... ###.##");
    assert_map("", "", "...... ...... ...... ######");
}

TEST(a_flag_or_a_property_overrides_names)
{
    Level level = tmx_load("", FLOOR MIDDLE("Background", "", "1,2,0,0,0,0"),
                           "background=ledge, set:1=coin,typo=goal");
    assert_grid(&level, "...... =..... ...... ######");
    assert_int_equal(level.counts[THING_COIN], 1);
    assert_said(&level.warnings, "'typo'");
    level_free(&level);
    assert_map("", PROPERTY("treat", "Ground=earth") FLOOR, "...... ...... ...... %%%%%%");
    assert_map(TILE(1, PROPERTY("role", "ground")), FLOOR MIDDLE("Decor", "", "1,2,0,0,0,0"),
               "...... .#.... ...... ######");
}

TEST(a_start_is_moved_to_safety)
{
    static const struct {
        const char *layers;
        Point start;
    } CASES[] = {
        {FLOOR OBJECTS("", "<object name=`Player` x=`40` y=`48`><point/></object>"), {34, 32}},
        {FLOOR OBJECTS("", "<object type=`spawn` x=`0` y=`0`/><object type=`hero` x=`64` y=`40` "
                           "width=`16` height=`16`/>"),
         {66, 32}},
        {MIDDLE("Ground", "", "0,0,0,1,0,0") OBJECTS("", "<object name=`start` x=`8` y=`8`/>"),
         {50, 0}}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Level level = tmx_load("", CASES[i].layers, nullptr);
        assert_int_equal(level.start.x, CASES[i].start.x);
        assert_int_equal(level.start.y, CASES[i].start.y);
        level_free(&level);
    }
}

TEST(things_take_paths_options_and_references)
{
    Level level = tmx_load(
        "",
        FLOOR OBJECTS(
            "", "<object id=`1` type=`platform` x=`0` y=`0` width=`32` height=`8`><properties>"
                "<property name=`path` type=`object` value=`2`/><property name=`Speed` value=`2`/>"
                "<property name=`colour` value=`red`/></properties></object>"
                "<object id=`2` x=`15` y=`3`><polyline points=`0,0 40,0`/></object>"
                "<object id=`3` type=`attractor` x=`8` y=`8`><properties>"
                "<property name=`target` type=`object` value=`1`/></properties></object>"),
        nullptr);
    assert_int_equal(level.thing_count, 1);
    assert_int_equal(level.things[0].route.speed, FIXED(2));
    assert_int_equal(level.things[0].route.count, 2);
    assert_int_equal(level.things[0].route.points[1].offset.x, 40);
    assert_int_equal(level.things[0].route.points[1].offset.y, 0);
    assert_int_equal(level.camera.mark_count, 1);
    assert_string_equal(level.camera.marks[0].rig.target.name, level.things[0].name);
    assert_int_equal(level.warnings.count, 0);
    level_free(&level);
}

TEST(what_is_meant_for_another_game_does_not_stop_play)
{
#define FAST_ENEMY "<object type=`enemy` x=`40` y=`40`>" PROPERTY("speed", "150") "</object>"
    Level level = tmx_load("",
                           PROPERTY("music", "forest.ogg") FLOOR OBJECTS(
                               "", FAST_ENEMY
                               "<object type=`coin` x=`900` y=`0`/><object type=`npc` x=`9` y=`9`/>"
                               "<object type=`door` x=`80` y=`16` width=`16` height=`32`/>"),
                           nullptr);
    assert_int_equal(level.things[0].route.speed, FIXED(0.5));
    assert_int_equal(level.counts[THING_GOAL], 1);
    assert_int_equal(level.thing_count, 2);
    assert_int_equal(level.warnings.count, 3);
    assert_said(&level.warnings, "map.tmx:3: beetle at cell 2,2: speed: expected");
    level_free(&level);
}

TEST(a_property_changes_the_scale)
{
    assert_map("",
               PROPERTY("cells-per-tile", "0.5")
                   LAYER("Ground", "", EMPTY_ROW EMPTY_ROW "1,1,1,1,0,0,1,1,1,1,0,0"),
               "... ##.");
}

TEST(a_danger_zone_on_the_surface_alone_makes_it_deadly)
{
    assert_map("", FLOOR OBJECTS("Lava", "<object x=`32` y=`50` width=`32` height=`30`/>"),
               "...... ...... ...... ##xx##");
}

TEST(a_few_platforms_are_not_all_the_ground)
{
    assert_map("",
               MIDDLE("platform", "", "0,0,1,0,0,0")
                   LAYER("main", "", "1,0,0,0,0,1,1,0,0,0,0,1,1,0,0,0,0,1,1,1,1,1,1,1"),
               "#....# #.=..# #....# ######");
}

TEST(pictures_tell_what_unmarked_tiles_are)
{
    assert_map("",
               LAYER("1", "",
                     EMPTY_ROW "5,0,0,0,0,15,"
                               "0,3,1,4,12,0,"
                               "1,1,1,1,1,1"),
               "...... =..... ./#\\.. ######");
}

TEST(the_only_checkpoint_stands_for_a_missing_goal)
{
#define CHECKPOINT "<object type=`Checkpoint` x=`80` y=`48`/>"
    Level level = tmx_load("", FLOOR OBJECTS("", CHECKPOINT), nullptr);
    assert_int_equal(level.counts[THING_GOAL], 1);
    assert_int_equal(level.thing_count, 1);
    level_free(&level);
    level = tmx_load("", FLOOR OBJECTS("", CHECKPOINT CHECKPOINT), nullptr);
    assert_int_equal(level.counts[THING_CHECKPOINT], 2);
    level_free(&level);
}

TEST(words_paths_and_buried_coins_are_no_things)
{
    Level level = tmx_load(
        "",
        FLOOR OBJECTS(
            "Coins",
            "<object x=`0` y=`48` width=`16` height=`16`/>"
            "<object x=`0` y=`0` width=`64` height=`16`><text halign=`right`>Jump!</text></object>")
            OBJECTS("Paths",
                    "<object name=`bat` x=`8` y=`8`><polyline points=`0,0 32,0`/></object>"),
        nullptr);
    assert_int_equal(level.thing_count, 0);
    assert_said(&level.notes, "1 left as decor: coins inside the ground");
    assert_int_equal(level.scenery->text_count, 1);
    assert_string_equal(level.scenery->texts[0].words, "Jump!");
    assert_true(level.scenery->texts[0].align == 1);
    level_free(&level);
}

TEST(the_game_draws_only_the_dangers_that_have_no_art)
{
    Level level = tmx_load(
        CLASS(6, "spikes"),
        LAYER("Sky", "", "9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9")
            FLOOR MIDDLE("Decor", "", "0,7,6,0,0,0") MIDDLE("Lava", "visible=`0`", "0,0,0,0,1,0")
                OBJECTS("Ladders", "<object x=`32` y=`16` width=`32` height=`16`/>"),
        nullptr);
    assert_grid(&level, "...... .xHHx. ...... ######");
    for (int x = 0; x < level.width; x++)
        assert_int_equal(scenery_leaves_fixture(&level, (Cell){x, 1}), x == 3 || x == 4);
    level_free(&level);
}

TEST(beside_solid_tile_objects_the_unmarked_are_decor)
{
    assert_map(
        "",
        OBJECTS("Ground", "<object gid=`1` x=`0` y=`64`>" PROPERTY(
                              "bodyType", "static") "</object><object gid=`1` x=`16` y=`64`/>"),
        "...... ...... ...... #.....");
}

TEST(shapes_that_are_not_for_collision_are_passed_over)
{
    assert_map("", FLOOR OBJECTS("", "<object type=`Trigger` name=`Lava` width=`16` height=`16`/>"),
               "x..... ...... ...... ######");
#define SQUARE(x, class) "<object type=`" class "` x=`" #x "` width=`16` height=`16`/>"
    assert_map(TILE(1, SHAPE(SQUARE(0, "navigation"))) TILE(2, SHAPE(SQUARE(0, "one-way"))),
               MIDDLE("1", "", "2,3,0,0,0,0")
                   FLOOR OBJECTS("Collision", SQUARE(0, "area") SQUARE(16, "")),
               ".#.... .=.... ...... ######");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_read_however_they_are_spelled),
        cmocka_unit_test(the_manual_lists_the_table_of_names),
        cmocka_unit_test(layer_names_give_terrain),
        cmocka_unit_test(marks_on_tiles_beat_the_layer),
        cmocka_unit_test(decoration_may_reuse_solid_tiles),
        cmocka_unit_test(platforms_are_one_way_only_beside_other_ground),
        cmocka_unit_test(slopes_and_winds_turn_with_their_tile),
        cmocka_unit_test(shapes_become_cells),
        cmocka_unit_test(a_danger_zone_leaves_the_ground_in_it),
        cmocka_unit_test(a_collision_layer_overrules_its_picture),
        cmocka_unit_test(without_marks_the_likeliest_layer_is_ground),
        cmocka_unit_test(a_flag_or_a_property_overrides_names),
        cmocka_unit_test(a_start_is_moved_to_safety),
        cmocka_unit_test(things_take_paths_options_and_references),
        cmocka_unit_test(what_is_meant_for_another_game_does_not_stop_play),
        cmocka_unit_test(a_property_changes_the_scale),
        cmocka_unit_test(a_danger_zone_on_the_surface_alone_makes_it_deadly),
        cmocka_unit_test(a_few_platforms_are_not_all_the_ground),
        cmocka_unit_test(pictures_tell_what_unmarked_tiles_are),
        cmocka_unit_test(the_only_checkpoint_stands_for_a_missing_goal),
        cmocka_unit_test(words_paths_and_buried_coins_are_no_things),
        cmocka_unit_test(the_game_draws_only_the_dangers_that_have_no_art),
        cmocka_unit_test(beside_solid_tile_objects_the_unmarked_are_decor),
        cmocka_unit_test(shapes_that_are_not_for_collision_are_passed_over),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
