/* Drawing a map's own art. */
#include <stdlib.h>

#include "base/random.h"
#include "platform/image_file.h"
#include "support/maps.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"
#include "view/scenery/index.h"
#include "view/scenery_art.h"

constexpr Colour SKY = 0xff000080;
#define BLUE_MAP                                                                            \
    "<map width=`60` height=`4` tilewidth=`16` tileheight=`16` backgroundcolor=`#000080`>"  \
    "<tileset firstgid=`1` tilewidth=`16` tileheight=`16`><image source=`tiles.png`/>"      \
    "<tile id=`14` type=`coin`/><tile id=`1`><animation><frame tileid=`0` duration=`100`/>" \
    "<frame tileid=`7` duration=`100`/></animation></tile></tileset>"

typedef struct {
    Path folder;
    Level level;
    SceneryArt *art;
    World world;
} Shown;

static Shown show(const char *layers)
{
    Shown shown = {.folder = maps_open()};
    const Path file = maps_write(&shown.folder, "map.tmx", BLUE_MAP "%s</map>", layers);
    shown.level = maps_load(&file, (LoadOptions){});
    world_start(&shown.world, &shown.level, STANDARD_RULES);
    return shown;
}

static void unshow(Shown *shown)
{
    level_free(&shown->level);
    scratch_close(&shown->folder);
}

/* The pixel at (x, 8) of a view whose corner is at (`scroll`, 0). */
static Colour pixel_at(const Shown *shown, double scroll, int x, int time_ms)
{
    Error error;
    SceneryArt *art = scenery_art_load(&shown->level, &error);
    assert_non_null(art);
    const Lens lens = {.centre = {scroll + VIEW_WIDTH / 2.0, 8},
                       .zoom = 1,
                       .scale = 1,
                       .width = VIEW_WIDTH,
                       .height = 16};
    Colour pixels[16][VIEW_WIDTH];
    Scene *scene = scene_create();
    scene_begin(scene, VIEW_WIDTH, 16, COLOUR_CLEAR);
    scenery_art_draw(art, scene, &lens, &shown->world, 0, time_ms, SCENERY_BEHIND);
    assert_true(scene_render(scene, (Frame){pixels[0], VIEW_WIDTH, 16, VIEW_WIDTH}));
    scene_free(scene);
    scenery_art_free(art);
    return pixels[8][x];
}

TEST(a_coin_shows_its_own_art_until_it_is_taken)
{
    Shown shown =
        show("<layer width=`3` height=`1`><data encoding=`csv`>0,0,15</data></layer>" OBJECTS(
            "", "<object type=`coin` x=`80` y=`8`/>"));
    Error error;
    SceneryArt *art = scenery_art_load(&shown.level, &error);
    assert_true(scenery_art_shows_thing(art, 0));
    assert_false(scenery_art_shows_thing(art, 1));
    assert_false(scenery_art_needs_backdrop(art));
    scenery_art_free(art);
    assert_int_not_equal(pixel_at(&shown, 0, 40, 0), SKY);
    shown.world.gone[0] = 1;
    assert_int_equal(pixel_at(&shown, 0, 40, 0), SKY);
    unshow(&shown);
}

TEST(dug_earth_takes_its_tile_with_it)
{
    Shown shown =
        show("<layer name=`Diggable` width=`3` height=`1`><data encoding=`csv`>0,0,1</data></layer>"
             "<layer name=`Floor` y=`1` width=`3` height=`2`><data "
             "encoding=`csv`>1,1,1,0,0,0</data></layer>");
    assert_int_not_equal(pixel_at(&shown, 0, 40, 0), SKY);
    for (int tick = 0; tick < 60; tick++)
        world_step(&shown.world, &shown.level, BUTTON_RIGHT | (tick % 10 ? 0 : BUTTON_DIG));
    assert_int_equal(pixel_at(&shown, 0, 40, 0), SKY);
    unshow(&shown);
}

TEST(parallax_is_measured_from_the_centre_of_the_view)
{
    /* With the centre at 200, a layer at one half has moved by 100. */
    Shown shown =
        show("<objectgroup parallaxx=`0.5`><object gid=`1` x=`20` y=`16`/></objectgroup>");
    assert_int_equal(pixel_at(&shown, 40, 79, 0), SKY);
    assert_int_not_equal(pixel_at(&shown, 40, 80, 0), SKY);
    assert_int_not_equal(pixel_at(&shown, 40, 95, 0), SKY);
    assert_int_equal(pixel_at(&shown, 40, 96, 0), SKY);
    unshow(&shown);
}

TEST(animations_follow_the_clock)
{
    Shown shown = show("<layer width=`1` height=`1`><data encoding=`csv`>2</data></layer>");
    assert_int_not_equal(pixel_at(&shown, 0, 0, 99), SKY);
    assert_int_equal(pixel_at(&shown, 0, 0, 100), SKY);
    assert_int_not_equal(pixel_at(&shown, 0, 0, 200), SKY);
    unshow(&shown);
}

TEST(the_index_misses_nothing_and_keeps_the_order)
{
    constexpr int COUNT = 500;
    Random random = {6};
    WorldRect rects[COUNT];
    IndexEntry entries[COUNT];
    RectIndex index = {.entries = entries};
    for (int i = 0; i < COUNT; i++) {
        rects[i] = (WorldRect){random_int(&random, -999, 999), random_int(&random, -999, 999),
                               1 << random_int(&random, 0, 8), random_int(&random, 1, 40)};
        rect_index_add(&index, i, rects[i]);
    }
    rect_index_sort(&index);
    for (int trial = 0; trial < 200; trial++) {
        const Box area = {random_int(&random, -999, 999), random_int(&random, -999, 999), 320, 180};
        int ids[COUNT];
        const int count = rect_index_find(&index, world_rect_from_box(area), ids);
        assert_in_range(count, 0, COUNT / 8);
        int next = 0;
        for (int i = 0; i < COUNT; i++) {
            const Box box = {(int)rects[i].x, (int)rects[i].y, (int)rects[i].w, (int)rects[i].h};
            const bool listed = next < count && ids[next] == i;
            assert_true(listed || !box_overlaps(box, area));
            next += listed;
        }
        assert_int_equal(next, count);
    }
}

static Image *load_image(const Path *folder, const char *name)
{
    Path path;
    Error error;
    assert_true(path_join(&path, folder->text, name, &error));
    Image *image = image_load(path.text, &error);
    assert_non_null(image);
    return image;
}

static bool look_alike(Colour a, Colour b)
{
    for (int shift = 0; shift < 32; shift += 8)
        if (abs((int)(a >> shift & 255) - (int)(b >> shift & 255)) > 3)
            return !colour_alpha(a) && !colour_alpha(b);
    return true;
}

TEST(the_picture_is_the_one_that_tiled_draws)
{
    const Path folder = maps_open();
    tmx_write(
        &folder, "",
        "<tileset firstgid=`50` name=`b` tilewidth=`20` tileheight=`24` margin=`3` "
        "spacing=`2`>"
        "<tileoffset x=`-3` y=`5`/><image source=`tiles.png`/></tileset>"
        "<imagelayer offsetx=`-5` offsety=`3`><image source=`tiles.png`/></imagelayer>" LAYER(
            "A", "",
            "3,2147483651,1073741827,536870915,2684354563,3758096387," EMPTY_ROW
            "50,55,536870967,0,0,0,1,1,1,1,1,1") "<group offsetx=`4` opacity=`0.5` "
                                                 "tintcolor=`#ff8040`>" LAYER(
                                                     "B", "offsety=`7`",
                                                     EMPTY_ROW
                                                     "2,2,2,2,2,"
                                                     "2," EMPTY_ROW
                                                     "0,0,0,0,0,0") "</group>" LAYER("C",
                                                                                     "visible=`0`",
                                                                                     "2,2,2,2,2,"
                                                                                     "2"
                                                                                     "," EMPTY_ROW EMPTY_ROW
                                                                                     "0,0,0,0,0,0")
                                                     OBJECTS("D", "<object gid=`2147483667` x=`40` "
                                                                  "y=`50` width=`32` height=`48`/>"
                                                                  "<object gid=`20` x=`50` y=`20` "
                                                                  "width=`16` height=`16` "
                                                                  "rotation=`90`/>"));
    run_tiled(&folder, WORDS("tmxrasterizer", "--no-smoothing", "map.tmx", "theirs.png"));
    assert_int_equal(RUN_GAME(folder.text, "map.tmx", "--render-map", "ours.png").status, 0);
    Image *theirs = load_image(&folder, "theirs.png");
    Image *ours = load_image(&folder, "ours.png");
    assert_int_equal(image_width(ours), image_width(theirs));
    assert_int_equal(image_height(ours), image_height(theirs));
    int unlike = 0;
    for (int y = 0; y < image_height(ours); y++)
        for (int x = 0; x < image_width(ours); x++)
            unlike += !look_alike(image_pixel(ours, x, y), image_pixel(theirs, x, y));
    assert_int_equal(unlike, 0);
    image_free(theirs);
    image_free(ours);
    scratch_close(&folder);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_coin_shows_its_own_art_until_it_is_taken),
        cmocka_unit_test(dug_earth_takes_its_tile_with_it),
        cmocka_unit_test(parallax_is_measured_from_the_centre_of_the_view),
        cmocka_unit_test(animations_follow_the_clock),
        cmocka_unit_test(the_index_misses_nothing_and_keeps_the_order),
        cmocka_unit_test(the_picture_is_the_one_that_tiled_draws),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
