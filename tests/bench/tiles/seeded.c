#include "bench/tiles/seeded.h"

#include "base/random.h"
#include "bench/bench.h"

constexpr int TILE = 16;
constexpr int VARIANTS = 16;
constexpr int SPRITES = 100;
constexpr int SCROLL_X = 7;
constexpr int SCROLL_Y = 2;

static const struct {
    int solid, edge; /* Cells in a hundred. The rest are empty. */
    int speed;       /* In quarters of the camera's. */
} LAYERS[] = {{100, 0, 1}, {15, 25, 2}, {20, 20, 4}};

typedef struct {
    Image *solid[VARIANTS], *edge[VARIANTS], *sprite[VARIANTS];
} Seeded;

/* Random colours inside a disc. */
static Image *disc(Random *random, int centre_x, int centre_y, int radius)
{
    Colour pixels[TILE * TILE];
    for (int i = 0; i < TILE * TILE; i++) {
        const int dx = i % TILE - centre_x;
        const int dy = i / TILE - centre_y;
        const bool inside = dx * dx + dy * dy <= radius * radius;
        pixels[i] = inside ? random_next(random) | COLOUR_BLACK | 1 : COLOUR_CLEAR;
    }
    return bench_need(image_create(pixels, TILE, TILE, TILE));
}

static Seeded seeded_create()
{
    Random random = {1};
    Seeded seeded;
    for (int i = 0; i < VARIANTS; i++) {
        seeded.solid[i] = disc(&random, 0, 0, 2 * TILE);
        seeded.edge[i] = disc(&random, i % 4 * 5, i / 4 * 5, 10);
        seeded.sprite[i] = disc(&random, TILE / 2, TILE / 2, 6 + i % 3);
    }
    return seeded;
}

static void seeded_free(Seeded *seeded)
{
    for (int i = 0; i < VARIANTS; i++) {
        image_free(seeded->solid[i]);
        image_free(seeded->edge[i]);
        image_free(seeded->sprite[i]);
    }
}

static void draw_layer(const Seeded *seeded, Scene *scene, int layer, int scale, int still)
{
    const int size = TILE * scale;
    const int left = still * SCROLL_X * scale * LAYERS[layer].speed / 4;
    const int top = still * SCROLL_Y * scale * LAYERS[layer].speed / 4;
    for (int y = top / size; y * size < top + VIEW_HEIGHT * scale; y++) {
        for (int x = left / size; x * size < left + VIEW_WIDTH * scale; x++) {
            Random cell = {hash_add(hash_add(hash_add(HASH_START, layer), x), y)};
            const int roll = random_int(&cell, 0, 99) - LAYERS[layer].solid;
            Image *const *set = roll < 0 ? seeded->solid : seeded->edge;
            if (roll < LAYERS[layer].edge)
                scene_draw(scene, set[random_next(&cell) % VARIANTS],
                           (ScreenRect){x * size - left, y * size - top, size, size}, (Style){});
        }
    }
}

static void draw_sprites(const Seeded *seeded, Scene *scene, int scale, int still)
{
    Random random = {2};
    for (int i = 0; i < SPRITES; i++) {
        const int speed = random_int(&random, -SCROLL_X * scale, SCROLL_X * scale);
        const int x = random_int(&random, 0, VIEW_WIDTH * scale) + still * speed;
        const int y = random_int(&random, 0, VIEW_HEIGHT * scale);
        const int size = TILE * scale;
        const ScreenRect to = {floor_mod(x, VIEW_WIDTH * scale) - size / 2, y - size / 2, size,
                               size};
        scene_draw(scene, seeded->sprite[i % VARIANTS], to,
                   (Style){.flip = speed < 0 ? FLIP_X : 0u});
    }
}

bool seeded_film(int scale, FilmViewer *viewer, void *context, Error *error)
{
    Seeded seeded = seeded_create();
    Film film = {};
    Scene *scene = bench_need(scene_create());
    for (int still = 0; still < FILM_STILLS; still++) {
        scene_begin(scene, VIEW_WIDTH * scale, VIEW_HEIGHT * scale, COLOUR_BLACK);
        for (int layer = 0; layer < COUNT_OF(LAYERS); layer++)
            draw_layer(&seeded, scene, layer, scale, still);
        draw_sprites(&seeded, scene, scale, still);
        film_record(&film, scene);
    }
    const bool viewed = viewer(context, "seeded", &film, error);
    scene_free(scene);
    film_free(&film);
    seeded_free(&seeded);
    return viewed;
}
