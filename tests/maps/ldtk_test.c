/* LDtk projects, and the starter projects of both editors. */
#include <sys/stat.h>

#include "level/scenery.h"
#include "solver/solver.h"
#include "support/maps.h"
#include "support/scratch.h"
#include "support/test.h"

#define DEFINITIONS                                                                        \
    "`jsonVersion`:`1.5.3`,`defs`:{`tilesets`:[{`uid`:9,`relPath`:`%s`,`tileGridSize`:16," \
    "`__cWid`:7,`enumTags`:[{`enumValueId`:`Spikes`,`tileIds`:[6]}]}],"                    \
    "`layers`:[{`uid`:1,`intGridValues`:[{`value`:7,`identifier`:`ladder`},"               \
    "{`value`:2,`identifier`:`ice`},{`value`:3,`identifier`:`coin`},"                      \
    "{`value`:4,`identifier`:`water`}]}]}"
#define GRID(csv, tiles)                                                                      \
    "{`__type`:`IntGrid`,`__identifier`:`IntGrid`,`layerDefUid`:1,`__gridSize`:8,`__cWid`:3," \
    "`__cHei`:2,`__tilesetDefUid`:9,`intGridCsv`:[" csv "],`autoLayerTiles`:[" tiles "]}"
#define LEVEL(name, layers) \
    "{`identifier`:`" name "`,`pxWid`:24,`pxHei`:16,`layerInstances`:[" layers "]}"

static Level load_level(const char *image, const char *level)
{
    const Path folder = maps_open();
    const Path file =
        maps_write(&folder, "a.ldtk", "{" DEFINITIONS ",`levels`:[%s]}", image, level);
    const Level loaded = maps_load(&file, (LoadOptions){});
    scratch_close(&folder);
    return loaded;
}

TEST(values_are_found_by_number_and_the_rest_are_ground)
{
    Level level = load_level("tiles.png", LEVEL("First_cave", GRID("4,3,7,2,2,2", "")));
    assert_grid(&level, "..H ###");
    assert_string_equal(level.name, "First cave");
    assert_int_equal(level.counts[THING_COIN], 1);
    assert_true(level.scenery->bare_terrain);
    level_free(&level);
}

TEST(the_rule_tile_on_a_coin_is_that_coin)
{
    Level level = load_level(
        "tiles.png",
        LEVEL("A",
              GRID("0,3,7,2,2,2",
                   "{`px`:[-4,4],`src`:[0,0],`f`:1},{`px`:[4,-4],`src`:[0,32],`f`:0,`a`:0.5}")));
    const SceneryLayer *art = &level.scenery->layers[1];
    assert_int_equal(art->sprites[0].fate, SPRITE_STAYS);
    assert_int_equal(art->sprites[0].flip, SCENERY_FLIP_X);
    assert_int_equal(art->sprites[1].fate, SPRITE_IS_THING);
    assert_int_equal(art->sprites[1].fade, 127);
    level_free(&level);
}

TEST(an_aseprite_tileset_gives_a_warning_and_our_terrain)
{
    Level level =
        load_level("art.aseprite", LEVEL("A", GRID("0,0,7,2,2,2", "{`px`:[0,8],`src`:[0,0]}")));
    assert_said(&level.warnings, "art.aseprite");
    assert_true(level.scenery->bare_terrain);
    level_free(&level);
}

TEST(entities_stand_on_their_pivot_and_tiles_have_tags)
{
    Level level = load_level(
        "tiles.png",
        "{`pxWid`:48,`pxHei`:32,`layerInstances`:[{`__type`:`Entities`,`__gridSize`:16,`"
        "entityInstances`:["
        "{`__identifier`:`Player`,`px`:[24,16],`__pivot`:[0.5,1],`width`:16,`height`:16}]},"
        "{`__type`:`Tiles`,`__identifier`:`Walls`,`__gridSize`:16,`__tilesetDefUid`:9,`gridTiles`:["
        "{`px`:[16,16],`src`:[0,0]},{`px`:[32,16],`src`:[96,0]}]}]}");
    assert_grid(&level, "... .#x");
    assert_int_equal(level.start.x, 18);
    assert_int_equal(level.start.y, 0);
    assert_int_equal(level.scenery->layers[0].sprite_count, 2); /* The last in the file. */
    level_free(&level);
}

TEST(a_level_is_chosen_among_worlds_and_files)
{
    const Path folder = maps_open();
    Path inner;
    Error error;
    assert_true(path_join(&inner, folder.text, "a", &error));
    assert_int_equal(mkdir(inner.text, 0700), 0);
    const Path apart = maps_write(&inner, "b.ldtkl", LEVEL("Apart", GRID("0,0,0,7,2,2", "")));
    const Path file =
        maps_write(&folder, "a.ldtk",
                   "{" DEFINITIONS ",`levels`:[],`worlds`:["
                   "{`identifier`:`Up`,`levels`:[" LEVEL(
                       "Start", GRID("0,0,0,2,2,7",
                                     "")) "]},"
                                          "{`identifier`:`Down`,`levels`:[{`identifier`:`Apart`,`"
                                          "layerInstances`:null,`externalRelPath`:`a/b.ldtkl`}]}]}",
                   "");
    static const char *const CASES[][2] = {{nullptr, "... ##H"},      {"apart", "... H##"},
                                           {"Down/Apart", "... H##"}, {"down", "... H##"},
                                           {"2", "... H##"},          {"1", "... ##H"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Level level = maps_load(&file, (LoadOptions){.part = CASES[i][0]});
        assert_grid(&level, CASES[i][1]);
        level_free(&level);
    }
    Level level = maps_load(&apart, (LoadOptions){});
    assert_grid(&level, "... H##");
    assert_said(&level.sources, "a.ldtk");
    level_free(&level);
    error = maps_refusal(&file, (LoadOptions){.part = "3"});
    assert_contains(error.text, "no level is called '3'; there are 2: Up/Start, Down/Apart");
    scratch_close(&folder);
}

TEST(a_tile_is_read_however_it_is_laid_out)
{
    Level level = load_level(
        "tiles.png", LEVEL("A", GRID("0,0,0,2,2,2",
                                     "\n\t{ `a`: 0.2, `d`: [1, 2], `f`: 3, `src`: [0, 0],\r\n"
                                     "`px`: [ 16, 8.0 ] },\n{`px`:[0,8],`src`:[0,0],`f`:null}\n")));
    const SceneryLayer *layer = &level.scenery->layers[level.scenery->layer_count - 1];
    assert_int_equal(layer->sprite_count, 2);
    const ScenerySprite *tiles = layer->sprites;
    assert_true(tiles[0].x == 16 && tiles[0].y == 8 && tiles[0].flip == 3 && tiles[0].fade == 204);
    assert_true(tiles[1].x == 0 && tiles[1].y == 8 && tiles[1].flip == 0 && tiles[1].fade == 0);
    level_free(&level);
}

TEST(a_bad_tile_is_refused_with_its_cause)
{
    static const char *const CASES[][2] = {
        {"{`px`:[1]}", "px: expected numbers up to 100000000"},
        {"{`px`:1,`f`:2}", "px: expected numbers"},
        {"{`src`:[0,1e99]}", "src: expected numbers"},
        {"{`a`:`half`}", "a: expected a number"},
        {"{`f`:4}", "f: expected a whole number from 0 to 3, not 4"},
        {"{`f`:0.5}", "f: expected a whole number"},
        {"{`f`:}", "expected a tile, not"},
        {"{`f`:0},7", "expected a tile, not '7'"},
        {"{`px`:[[0],0]}", "autoLayerTiles: expected tiles"},
    };
    const Path folder = maps_open();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Path file =
            maps_write(&folder, "a.ldtk",
                       "{" DEFINITIONS ",`levels`:[" LEVEL("A", GRID("0,0,0,2,2,2", "%s")) "]}",
                       "tiles.png", CASES[i][0]);
        const Error error = maps_refusal(&file, (LoadOptions){});
        assert_contains(error.text, CASES[i][1]);
    }
    scratch_close(&folder);
}

TEST(the_starters_are_one_level_and_it_can_be_solved)
{
    Level tiled = maps_load(&(Path){"levels/starter/starter.tmx"}, (LoadOptions){});
    Level ldtk = maps_load(&(Path){"levels/starter/starter.ldtk"}, (LoadOptions){});
    assert_int_equal(tiled.hash, ldtk.hash);
    assert_int_equal(tiled.warnings.count + ldtk.warnings.count, 0);
    assert_int_equal(ldtk.camera.mark_count, 1);
    Solution solution;
    Error error;
    assert_true(solve(&tiled, &SOLVE_DEFAULTS, &solution, &error));
    assert_true(solution.solved);
    solution_free(&solution);
    level_free(&tiled);
    level_free(&ldtk);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_found_by_number_and_the_rest_are_ground),
        cmocka_unit_test(the_rule_tile_on_a_coin_is_that_coin),
        cmocka_unit_test(an_aseprite_tileset_gives_a_warning_and_our_terrain),
        cmocka_unit_test(entities_stand_on_their_pivot_and_tiles_have_tags),
        cmocka_unit_test(a_level_is_chosen_among_worlds_and_files),
        cmocka_unit_test(a_tile_is_read_however_it_is_laid_out),
        cmocka_unit_test(a_bad_tile_is_refused_with_its_cause),
        cmocka_unit_test(the_starters_are_one_level_and_it_can_be_solved),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
