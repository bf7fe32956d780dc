/* Every kind of thing and camera mark is the same from a text file, from Tiled and from LDtk. */
#include <stdio.h>
#include <stdlib.h>

#include "support/maps.h"
#include "support/scratch.h"
#include "support/test.h"

constexpr int WIDTH = 48;
constexpr int HEIGHT = 8;
constexpr int CELL = 16;
constexpr int OPTION_COUNT = 4;

/* In cells. Each is named after its kind. A map places checkpoints and goals after other things. */
typedef struct {
    const char *kind;
    Box area;
    const char *options[OPTION_COUNT][2];
    Cell to; /* Nowhere if it is (0, 0). */
} Item;

static const Item ITEMS[] = {
    {"coin", {2, 5, 1, 1}, .to = {}},
    {"gem", {3, 5, 1, 1}, .to = {}},
    {"crumble", {5, 4, 2, 1}, .to = {}},
    {"sign", {7, 6, 1, 1}, .options = {{"text", "Hello"}}},
    {"spring", {8, 6, 1, 1}, .options = {{"facing", "left"}}},
    {"key", {9, 6, 1, 1}, .options = {{"channel", "2"}}},
    {"lock", {10, 4, 1, 3}, .options = {{"channel", "2"}}},
    {"switch", {11, 6, 1, 1}, .options = {{"channel", "3"}}},
    {"door", {12, 4, 1, 3}, .options = {{"channel", "3"}}},
    {"platform", {14, 3, 3, 1}, {{"speed", "1.5"}, {"wait", "5"}, {"phase", "9"}}, {18, 1}},
    {"moth", {22, 3, 1, 1}, {{"speed", "2"}}, {25, 3}},
    {"beetle", {28, 6, 1, 1}, .options = {{"facing", "right"}, {"range", "2"}}},
    {"urchin", {32, 6, 1, 1}, .options = {{"speed", "1"}}},
    {"spitter", {36, 6, 1, 1}, .options = {{"period", "90"}, {"phase", "45"}}},
    {"chase", {20, 0, 10, 8}, .options = {{"speed", "1.4"}}},
    {"scroll", {32, 0, 10, 8}, .options = {{"facing", "left"}}},
    {"checkpoint", {4, 6, 1, 1}, .to = {}},
    {"goal", {46, 6, 1, 1}, .to = {}},
    {"rig", {0, 0, 10, 6}, .options = {{"frame", "true"}, {"style", "lock"}}},
    {"zone", {0, 0, 12, 8}, .options = {{"rig", "rig"}, {"bounds", "x"}, {"priority", "2"}}},
    {"rail", {14, 2, 1, 1}, {{"lead", "2"}, {"radius", "5"}, {"zoom", "2"}}, {30, 4}},
    {"attractor", {3, 3, 1, 1}, .options = {{"target", "gem"}, {"pull", "0.25"}}},
    {"cue", {11, 4, 2, 3}, .options = {{"channel", "3"}, {"hold", "30"}}},
};

static void write_options(FILE *out, const Item *item, const char *before, const char *between,
                          const char *after)
{
    for (int i = 0; i < OPTION_COUNT && item->options[i][0]; i++)
        fprintf(out, "%s%s%s%s%s", before, item->options[i][0], between, item->options[i][1],
                after);
}

static void write_text(FILE *out)
{
    for (const Item *item = ITEMS; item < ITEMS + COUNT_OF(ITEMS); item++) {
        const Box area = item->area;
        fprintf(out, "%s: %d,%d size=%dx%d name=%s", item->kind, area.x, area.y, area.w, area.h,
                item->kind);
        write_options(out, item, " ", "=", "");
        if (item->to.x)
            fprintf(out, " to=%d,%d", item->to.x, item->to.y);
        fputc('\n', out);
    }
    fputs("---\n.\n.\n.\n.\n.\n.\nP\n", out);
    for (int x = 0; x < WIDTH; x++)
        fputc('#', out);
}

static void write_tiled(FILE *out)
{
    fprintf(out, "<map width=`%d` height=`%d` tilewidth=`16` tileheight=`16`>", WIDTH, HEIGHT);
    fprintf(out, "<objectgroup><object type=`ground` y=`112` width=`%d` height=`16`/>",
            WIDTH * CELL);
    for (const Item *item = ITEMS; item < ITEMS + COUNT_OF(ITEMS); item++) {
        const Box area = item->area;
        if (item->to.x)
            fprintf(out, "<object id=`%d` x=`%d` y=`%d`><point/></object>", item->to.x,
                    item->to.x * CELL + area.w * CELL / 2, item->to.y * CELL + area.h * CELL / 2);
        fprintf(out,
                "<object type=`%s` name=`%s` x=`%d` y=`%d` width=`%d` height=`%d`><properties>",
                item->kind, item->kind, area.x * CELL, area.y * CELL, area.w * CELL, area.h * CELL);
        write_options(out, item, "<property name=`", "` value=`", "`/>");
        fprintf(out, "<property name=`path` type=`object` value=`%d`/></properties></object>",
                item->to.x);
    }
    fputs("</objectgroup></map>", out);
}

static void write_ldtk(FILE *out)
{
    fprintf(out, "{`defs`:{},`levels`:[{`pxWid`:%d,`pxHei`:%d,", WIDTH * CELL, HEIGHT * CELL);
    fputs("`layerInstances`:[{`__type`:`Entities`,`__gridSize`:16,`entityInstances`:[", out);
    for (const Item *item = ITEMS; item < ITEMS + COUNT_OF(ITEMS); item++) {
        const Box area = item->area;
        fprintf(out, "{`__identifier`:`%s`,`iid`:`%s`,`px`:[%d,%d],`width`:%d,`height`:%d,",
                item->kind, item->kind, area.x * CELL, area.y * CELL, area.w * CELL, area.h * CELL);
        fputs("`fieldInstances`:[", out);
        write_options(out, item, "{`__identifier`:`", "`,`__value`:`", "`},");
        fputs("{`__identifier`:`path`,`__value`:[", out);
        if (item->to.x)
            fprintf(out, "{`cx`:%d,`cy`:%d}", item->to.x, item->to.y);
        fputs("]}]},", out);
    }
    fprintf(out, "{`__identifier`:`ground`,`px`:[0,112],`width`:%d}]}]}]}", WIDTH * CELL);
}

static Level load(const char *name, void (*write)(FILE *))
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    write(out);
    assert_int_equal(fclose(out), 0);
    const Path folder = maps_open();
    const Path file = maps_write(&folder, name, "%s", text);
    free(text);
    const Level level = maps_load(&file, (LoadOptions){});
    scratch_close(&folder);
    return level;
}

static void assert_same_mark(const CameraMark *a, const CameraMark *b)
{
    assert_memory_equal(&a->area, &b->area, sizeof a->area);
    assert_true(a->kind == b->kind && a->priority == b->priority && a->framed == b->framed);
    assert_true(a->radius == b->radius && a->lead == b->lead && a->pull == b->pull);
    assert_true(a->channel == b->channel && a->hold == b->hold);
    assert_true(a->bounds[AXIS_X] == b->bounds[AXIS_X] && a->rig.style == b->rig.style);
    assert_true(a->rig.values[PARAMETER_ZOOM][0] == b->rig.values[PARAMETER_ZOOM][0]);
    assert_int_equal(a->rig.target.index, b->rig.target.index);
    assert_int_equal(a->path_count, b->path_count);
}

static void assert_same_as_text(const char *name, void (*write)(FILE *))
{
    Level text = load("all.lvl", write_text);
    Level map = load(name, write);
    assert_int_equal(map.warnings.count, 0);
    assert_int_equal(map.thing_count, THING_KIND_COUNT);
    assert_int_equal(map.camera.mark_count, MARK_KIND_COUNT);
    assert_int_equal(map.hash, text.hash);
    for (int i = 0; i < MARK_KIND_COUNT; i++)
        assert_same_mark(&map.camera.marks[i], &text.camera.marks[i]);
    level_free(&text);
    level_free(&map);
}

TEST(tiled_places_everything)
{
    assert_same_as_text("all.tmx", write_tiled);
}

TEST(ldtk_places_everything)
{
    assert_same_as_text("all.ldtk", write_ldtk);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiled_places_everything),
        cmocka_unit_test(ldtk_places_everything),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
