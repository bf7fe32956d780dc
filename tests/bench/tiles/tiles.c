/* Our renderer against SDL's blitters and pixman. */
#include <math.h>
#include <stdio.h>

#include "bench/bench.h"
#include "bench/tiles/race.h"
#include "bench/tiles/seeded.h"
#include "bench/tiles/worlds.h"
#include "gfx/painter.h"

constexpr int MOST_CONTENDERS = 8;

static const int SCALES[] = {1, 3, 6};

/* A peer this near to a memcpy cannot be beaten by that much, so the memcpy becomes the mark. */
constexpr double TARGET_RATIO = 4;

typedef struct {
    Contender contenders[MOST_CONTENDERS]; /* What the game uses is first, and the memcpy last. */
    int count;
    double worst;
} Table;

static Table table_begin()
{
    Table table = {.worst = INFINITY};
    for (; painter_available(table.count); table.count++)
        table.contenders[table.count] = contender_ours(table.count);
    const Contender others[] = {SDL_BLITTER, SDL_SOFTWARE_RENDERER, PIXMAN, MEMCPY};
    for (int i = 0; i < COUNT_OF(others); i++)
        table.contenders[table.count++] = others[i];

    printf("Microseconds a frame. The game uses our %s painter here.\n", table.contenders[0].name);
    printf("%-8s%10s%6s", "scene", "size", "draws");
    for (int i = 0; i < table.count; i++)
        printf("%11s", table.contenders[i].name);
    printf("%7s\n", "ratio");
    return table;
}

static bool table_add(void *context, const char *scene, const Film *film, Error *error)
{
    Table *table = context;
    const DrawList list = film->stills[0].list;
    double seconds[MOST_CONTENDERS];
    if (!race(film, table->contenders, table->count, seconds, error))
        return error_prefix(error, "%s at %dx%d", scene, list.width, list.height);

    double peer = INFINITY;
    printf("%-8s%5dx%-4d%6d", scene, list.width, list.height, list.count);
    for (int i = 0; i < table->count; i++) {
        printf("%11.1f", seconds[i] * 1e6);
        if (table->contenders[i].side == SIDE_PEER)
            peer = fmin(peer, seconds[i]);
    }
    const double copy = seconds[table->count - 1];
    printf("%7.2f", peer / seconds[0]);
    if (peer < TARGET_RATIO * copy)
        printf("  peer %.1fx memcpy, ours %.2fx", peer / copy, seconds[0] / copy);
    putchar('\n');
    fflush(stdout);
    table->worst = fmin(table->worst, peer / seconds[0]);
    return true;
}

bool bench_tiles(Error *error)
{
    Table table = table_begin();
    for (int i = 0; i < COUNT_OF(SCALES); i++)
        if (!worlds_film(SCALES[i], table_add, &table, error) ||
            !seeded_film(SCALES[i], table_add, &table, error))
            return false;
    printf("worst ratio %.2f\n", table.worst);
    return true;
}
