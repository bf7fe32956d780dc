#include "bench/rig/sample.h"

#include <stdio.h>

#include "bench/bench.h"
#include "platform/disk.h"

constexpr int CELL = 16;
constexpr int FLOOR = 2;
constexpr int STOREY = 4;
constexpr int BAY = 8;
constexpr int PLATFORM = 5;
constexpr int START = 12;
constexpr int WALL = START + 3;

const char *const FORMAT_FILES[FORMAT_COUNT] = {"sample.lvl", "sample.tmx", "sample.tmj",
                                                "sample.ldtk"};

/* Rows above the floor: 0 is the one that the player stands in. */
static int altitude(const Sample *sample, int y)
{
    return sample->height - FLOOR - 1 - y;
}

static bool is_ground(const Sample *sample, int x, int y)
{
    const int up = altitude(sample, y);
    return up < 0 || (sample->walled && x == WALL) ||
           (up % STOREY == STOREY - 1 && (x + up) % BAY < PLATFORM);
}

static int start_y(const Sample *sample)
{
    return (sample->height - FLOOR - 1) * CELL;
}

static void write_typed(FILE *file, const Sample *sample, const char *)
{
    for (int i = 0; i < sample->zones; i++)
        fprintf(file, "zone: %d,%d size=1x1 zoom=2\n", i % sample->width, i / sample->width);
    fprintf(file, "%s---\n", sample->header ? sample->header : "");
    int things = 0;
    for (int y = 0; y < sample->height; y++) {
        for (int x = 0; x < sample->width; x++) {
            const int up = altitude(sample, y);
            const bool room = up >= STOREY && up <= 7 * STOREY && things < sample->things;
            int glyph = is_ground(sample, x, y) ? '#' : up == 0 && x == START ? 'P' : '.';
            if (glyph == '.' && room && up % 2 == 0 && x % 2 == 0 && ++things)
                glyph = is_ground(sample, x, y + 1) ? 'E' : 'o';
            fputc(glyph, file);
        }
        fputc('\n', file);
    }
    bench_must(things == sample->things, &(Error){"the sample has no room for its things"});
}

static void write_cells(FILE *file, const Sample *sample)
{
    for (int i = 0; i < sample->width * sample->height; i++)
        fprintf(file, i ? ",%d" : "%d", is_ground(sample, i % sample->width, i / sample->width));
}

static void write_tmx(FILE *file, const Sample *sample, const char *art)
{
    fprintf(file,
            "<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' tileheight='16'>"
            "<properties><property name='theme' value='classic'/></properties>"
            "<tileset firstgid='1' source='%s/tiles.tsx'/>"
            "<objectgroup><object type='start' x='%d' y='%d' width='16' height='16'/></objectgroup>"
            "<layer name='ground' width='%d' height='%d'><data encoding='csv'>",
            sample->width, sample->height, art, START * CELL, start_y(sample), sample->width,
            sample->height);
    write_cells(file, sample);
    fputs("</data></layer></map>", file);
}

static void write_tmj(FILE *file, const Sample *sample, const char *art)
{
    fprintf(file,
            "{\"orientation\":\"orthogonal\",\"width\":%d,\"height\":%d,\"tilewidth\":16,"
            "\"tileheight\":16,\"properties\":[{\"name\":\"theme\",\"value\":\"classic\"}],"
            "\"tilesets\":[{\"firstgid\":1,\"source\":\"%s/tiles.tsx\"}],"
            "\"layers\":[{\"type\":\"objectgroup\",\"objects\":[{\"type\":\"start\",\"x\":%d,"
            "\"y\":%d,\"width\":16,\"height\":16}]},"
            "{\"type\":\"tilelayer\",\"name\":\"ground\",\"width\":%d,\"height\":%d,\"data\":[",
            sample->width, sample->height, art, START * CELL, start_y(sample), sample->width,
            sample->height);
    write_cells(file, sample);
    fputs("]}]}", file);
}

static void write_ldtk(FILE *file, const Sample *sample, const char *art)
{
    fprintf(
        file,
        "{\"jsonVersion\":\"1.5.3\",\"defs\":{\"layers\":[{\"uid\":1,\"intGridValues\":["
        "{\"value\":1,\"identifier\":\"ground\"}]}],\"tilesets\":[{\"uid\":2,\"relPath\":"
        "\"%s/tiles.png\",\"tileGridSize\":16,\"__cWid\":7}]},"
        "\"levels\":[{\"identifier\":\"Sample\",\"pxWid\":%d,\"pxHei\":%d,\"fieldInstances\":["
        "{\"__identifier\":\"theme\",\"__type\":\"String\",\"__value\":\"classic\"}],"
        "\"layerInstances\":[{\"__type\":\"Entities\",\"__gridSize\":16,\"entityInstances\":["
        "{\"__identifier\":\"start\",\"__pivot\":[0,0],\"px\":[%d,%d],\"width\":16,"
        "\"height\":16}]},{\"__type\":\"IntGrid\",\"__identifier\":\"Ground\",\"layerDefUid\":1,"
        "\"__gridSize\":16,\"__cWid\":%d,\"__cHei\":%d,\"__tilesetDefUid\":2,\"intGridCsv\":[",
        art, sample->width * CELL, sample->height * CELL, START * CELL, start_y(sample),
        sample->width, sample->height);
    write_cells(file, sample);
    fputs("],\"autoLayerTiles\":[", file);
    int tiles = 0;
    for (int y = 0; y < sample->height; y++)
        for (int x = 0; x < sample->width; x++)
            if (is_ground(sample, x, y))
                fprintf(file,
                        "%s{\"px\":[%d,%d],\"src\":[0,0],\"f\":0,\"t\":0,\"d\":[3,%d],\"a\":1}",
                        tiles++ ? "," : "", x * CELL, y * CELL, y * sample->width + x);
    fputs("]}]}]}", file);
}

Path sample_write(const Path *folder, Sample sample)
{
    static void (*const WRITERS[FORMAT_COUNT])(FILE *, const Sample *, const char *) = {
        write_typed, write_tmx, write_tmj, write_ldtk};
    Path art, path;
    Error error;
    bench_must(path_resolve(&art, "levels/starter", &error) &&
                   path_join(&path, folder->text, FORMAT_FILES[sample.format], &error),
               &error);
    Bytes text = {};
    FILE *file = bench_need(open_memstream(&text.data, &text.size));
    WRITERS[sample.format](file, &sample, art.text);
    fclose(file);
    bench_must(file_replace(path.text, text.data, text.size, &error), &error);
    bytes_free(&text);
    return path;
}
