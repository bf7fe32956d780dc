/* Tiled's syntaxes, and what is refused. */
#include <stdio.h>
#include <stdlib.h>

#include "level/scenery.h"
#include "support/maps.h"
#include "support/play.h"
#include "support/scratch.h"
#include "support/test.h"

constexpr LoadOptions NO_OPTIONS = {};
#define DATA(attributes, text) \
    "<layer name=`A` width=`6` height=`4`><data " attributes ">" text "</data></layer>"
#define MAP(attributes) "<map tilewidth=`16` tileheight=`16` " attributes

TEST(json_from_before_1_2_has_objects_for_lists)
{
    const Path folder = maps_open();
    const Path file = maps_write(
        &folder, "old.json",
        "\xEF\xBB\xBF{`width`:3,`height`:2,`tilewidth`:16,`tileheight`:16,`properties`:{`name`:`"
        "Old [1]`},\r\n"
        "`tilesets`:[{`firstgid`:1,`image`:`tiles.png`,`tilewidth`:16,`tileheight`:16,"
        "`tiles`:{`1`:{`type`:`ledge`},`2`:{`probability`:1}},`tileproperties`:{`0`:{`solid`:true},"
        "`2`:{`ladder`:``}}}],"
        "`layers`:[{`type`:`tilelayer`,`width`:3,`height`:2,`data`:[0,0,3,\n1,2,-2147483647]}]}");
    Level level = maps_load(&file, NO_OPTIONS);
    assert_grid(&level, "..H #=#");
    assert_string_equal(level.name, "Old [1]");
    level_free(&level);
    scratch_close(&folder);
}

TEST(a_template_counts_tiles_in_its_own_tileset)
{
    const Path folder = maps_open();
    maps_write(&folder, "set.tsj",
               "{`type`:`tileset`,`name`:`b`,`image`:`tiles.png`,`tilewidth`:16,`tileheight`:16,"
               "`objectalignment`:`center`,`tiles`:[{`id`:2,`class`:`key`}]}");
    maps_write(
        &folder, "key.tx",
        "<template><tileset firstgid=`1` source=`set.tsj`/>"
        "<object gid=`3` template=`key.tx`>" PROPERTY("channel", "2") "</object></template>");
    const Path file =
        tmx_write(&folder, "",
                  FLOOR OBJECTS("", "<object template=`key.tx` x=`24` y=`24`/>"
                                    "<object template=`key.tx` x=`40` y=`24`>" PROPERTY(
                                        "channel", "3") "</object>"));
    Level level = maps_load(&file, NO_OPTIONS);
    assert_int_equal(level.counts[THING_KEY], 2);
    assert_int_equal(box_centre(level.things[0].box).x, 24);
    assert_int_equal(box_centre(level.things[0].box).y, 24);
    assert_int_equal(level.things[0].channel, 2);
    assert_int_equal(level.things[1].channel, 3);
    assert_int_equal(level.sources.count, 4);
    assert_said(&level.sources, "/key.tx");
    assert_said(&level.sources, "/set.tsj");
    assert_said(&level.sources, "/tiles.png");
    level_free(&level);
    scratch_close(&folder);
}

TEST(an_infinite_map_is_as_large_as_what_it_holds)
{
    const Path folder = maps_open();
    const Path file = maps_write(
        &folder, "map.tmx",
        MAP("width=`99` height=`99` infinite=`1`>") "<tileset firstgid=`1` tilewidth=`16` "
                                                    "tileheight=`16`><image "
                                                    "source=`tiles.png`/></tileset>"
                                                    "<layer name=`Ground`><data "
                                                    "encoding=`csv`><chunk x=`-2` y=`-2` width=`2` "
                                                    "height=`2`>0,0,0,1</chunk>"
                                                    "<chunk x=`0` y=`0` width=`2` "
                                                    "height=`2`>1,1,0,0</chunk></data></layer></"
                                                    "map>");
    Level level = maps_load(&file, NO_OPTIONS);
    assert_grid(&level, "... ... ... ... #.. .##");
    assert_int_equal(level.scenery->extent.x, -256);
    assert_int_equal(level.scenery->extent.w, 512);
    level_free(&level);
    scratch_close(&folder);
}

TEST(a_lost_tileset_that_is_not_used_is_only_a_warning)
{
    Level level = tmx_load("", "<tileset firstgid=`50` source=`gone.tsx`/>" FLOOR, nullptr);
    assert_said(&level.warnings, "gone.tsx: No such file");
    assert_said(&level.sources, "gone.tsx");
    level_free(&level);
}

TEST(errors_in_a_map_name_the_line_and_the_cause)
{
    static const char *const CASES[][2] = {
        {DATA("encoding=`csv`", "1,2"), "map.tmx:3: layer 'A': the data holds 2 of 24 tiles"},
        {DATA("encoding=`csv`", "1,x"), "tile 2: expected a 32-bit number, not 'x'"},
        {DATA("encoding=`csv`", "4294967296"), "expected a 32-bit number"},
        {DATA("encoding=`base64`", "*"), "not base64"},
        {DATA("encoding=`base64` compression=`zlib`", "AAAA"), "damaged"},
        {DATA("encoding=`base64` compression=`zstd`", "AAAA"), "damaged"},
        {DATA("encoding=`base64` compression=`lzma`", "AAAA"), "'lzma'"},
        {DATA("encoding=`base64` compression=`zlib`", "eJxjYBgFo2AUDHcAAAPoAAE="),
         "more than the 24 tiles"},
        {"<tileset firstgid=`50` source=`gone.tsx`/>" OBJECTS("", "<object gid=`50`/>"),
         "map.tmx:3: cannot open the tileset"},
        {"<tileset firstgid=`50` source=`map.tmx`/>", "expected a tileset, not 'map'"},
        {"<imagelayer><image source=`gone.png`/></imagelayer>", "gone.png: No such file"},
        {"<imagelayer><image source=`.`/></imagelayer>", "not a plain file"},
        {OBJECTS("", "<object template=`gone.tx`/>"), "cannot open the template"},
        {OBJECTS("", "\n<object x=`nan`/>"), "map.tmx:4: x: expected a number"},
        {OBJECTS("", "<object><polygon points=`1,a`/></object>"), "expected points"},
        {"<group tintcolor=`red`/>", "expected a colour"},
        {"<layer width=`4001` height=`4000`><data/></layer>",
         "more cells than the limit of 16000000"},
        {"<layer>", "map.tmx:3: bad XML at column 10: mismatched tag"},
    };
    const Path folder = maps_open();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Path file = tmx_write(&folder, "", CASES[i][0]);
        const Error error = maps_refusal(&file, NO_OPTIONS);
        assert_contains(error.text, CASES[i][1]);
    }
    scratch_close(&folder);
}

TEST(files_that_are_no_playable_map_are_refused_by_name)
{
    static const char *const CASES[][2] = {
        {"", "map.tmj:1: the file is empty"},
        {MAP("orientation=`isometric`/>"), "the map is isometric"},
        {"{`tilewidth`:8,`orientation`:`hexagonal`}", "the map is hexagonal"},
        {"<tileset/>", "expected a map, not a 'tileset'"},
        {"{`a`:1}", "not from Tiled or LDtk"},
        {"{`layers`:[\n{`data`:[1,\n2", "map.tmj:3: bad JSON: the file ends too soon"},
        {"{`layers`:[1,\n2],\n`a` 1}", "map.tmj:3: bad JSON at column 5"},
        {"{`width`:1,`height`:1,`tilewidth`:8,`tileheight`:8,`layers`:[\n{`data`:[5]}]}",
         "map.tmj:2: no tileset holds the tile 5"},
        {MAP("width=`1`"), "the file ends too soon"},
        {MAP("width=`1`/>"), "height is missing"},
        {MAP("width=`1` height=`1`><layer width=`5000` height=`5000`><data><tile/><cut short"),
         "more cells than the limit"},
        {MAP("width=`70000` height=`1`/>"), "width is past the limit of 65536"},
        {MAP("width=`60000` height=`60000`/>"), "limit of 16 million cells"},
        {"<!DOCTYPE map [<!ENTITY a SYSTEM `tiles.png`>]><map>&a;</map>",
         "may not declare entities"},
    };
    const Path folder = maps_open();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Path file = maps_write(&folder, "map.tmj", "%s", CASES[i][0]);
        const Error error = maps_refusal(&file, NO_OPTIONS);
        assert_contains(error.text, CASES[i][1]);
    }
    scratch_close(&folder);
}

TEST(nesting_and_counts_have_limits)
{
    static const struct {
        const char *head, *middle, *tail, *cause;
        int count;
    } CASES[] = {
        {"<map>", "<group>", "", "nested deeper than the limit of 128", 200},
        {"{\"a\":", "[", "", "nested deeper than the limit of 128", 200},
        {"{\"a\":[", "true,", "true]}", "more values than the limit of 2000000", 2'000'000},
        {"<map width='1' height='1' tilewidth='1' tileheight='1'>", "<objectgroup/>", "</map>",
         "more layers than the limit of 1024", 1025},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *text = text_repeated(CASES[i].head, CASES[i].middle, CASES[i].count, CASES[i].tail);
        LevelFile file = {.path = "map.tmx", .bytes = {text, strlen(text)}};
        Level level;
        Error error;
        assert_false(level_parse(&level, &file, &error));
        assert_contains(error.text, CASES[i].cause);
        free(text);
    }
}

TEST(a_bad_treatment_is_an_error)
{
    const Path file = {"levels/starter/starter.tmx"};
    Error error = maps_refusal(&file, (LoadOptions){.roles = "Tiles=jelly"});
    assert_contains(error.text, "'jelly' is not a role");
    error = maps_refusal(&file, (LoadOptions){.roles = "Tiles"});
    assert_contains(error.text, "expected NAME=ROLE");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_from_before_1_2_has_objects_for_lists),
        cmocka_unit_test(a_template_counts_tiles_in_its_own_tileset),
        cmocka_unit_test(an_infinite_map_is_as_large_as_what_it_holds),
        cmocka_unit_test(a_lost_tileset_that_is_not_used_is_only_a_warning),
        cmocka_unit_test(errors_in_a_map_name_the_line_and_the_cause),
        cmocka_unit_test(files_that_are_no_playable_map_are_refused_by_name),
        cmocka_unit_test(nesting_and_counts_have_limits),
        cmocka_unit_test(a_bad_treatment_is_an_error),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
