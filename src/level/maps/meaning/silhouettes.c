/* What an unmarked tile is, going by which parts of its picture are opaque. */
#include "level/maps/meaning/meaning.h"

#if HAVE_PNG

#include <png.h>

constexpr int SIDE = 8;                 /* A silhouette is this many samples across and down. */
constexpr int BROAD = 6;                /* Samples in a row that can be stood on. */
constexpr int BULKY = 52;               /* Samples in a block with round corners. */
constexpr int PIXEL_LIMIT = 16'000'000; /* Read in all. The tiles of further sheets stay ground. */
constexpr int CHANNELS = 4;

/* A bit for each sample, with a byte for each row from the top. */
typedef uint64_t Silhouette;

constexpr Silhouette TOP = 0xff;
constexpr Silhouette LEFT = 0x0101010101010101;
constexpr Silhouette TOP_LEFT = 0x0f0f0f0f;

typedef struct {
    bool tried;
    Point size;
    const uint8_t *pixels; /* nullptr if it cannot be read; whoever draws it will say why. */
} Sheet;

static Sheet read_sheet(Reading *reading, const char *path, int64_t *room)
{
    Sheet sheet = {.tried = true};
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&image, path))
        return sheet;
    image.format = PNG_FORMAT_RGBA;
    const int64_t count = (int64_t)image.width * image.height;
    uint8_t *pixels = nullptr;
    if (count <= *room) {
        *room -= count;
        pixels = reading_allocate(reading, (size_t)count, CHANNELS);
    }
    if (pixels && png_image_finish_read(&image, nullptr, pixels, 0, nullptr))
        sheet = (Sheet){true, {(int)image.width, (int)image.height}, pixels};
    png_image_free(&image);
    return sheet;
}

static Silhouette trace(const Sheet *sheet, Box part, uint32_t key)
{
    Silhouette silhouette = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int x = part.x + (2 * (i % SIDE) + 1) * part.w / (2 * SIDE);
        const int y = part.y + (2 * (i / SIDE) + 1) * part.h / (2 * SIDE);
        if (x >= sheet->size.x || y >= sheet->size.y)
            continue;
        const uint8_t *p = &sheet->pixels[(y * sheet->size.x + x) * CHANNELS];
        const uint32_t colour = (uint32_t)p[3] << 24 | (uint32_t)(p[0] << 16 | p[1] << 8 | p[2]);
        silhouette |= (Silhouette)(p[3] >= 128 && colour != key) << i;
    }
    return silhouette;
}

static int samples(Silhouette silhouette)
{
    return __builtin_popcountll(silhouette);
}

static int row(Silhouette silhouette, int y)
{
    return samples(silhouette & TOP << SIDE * y);
}

static int full_rows(Silhouette silhouette)
{
    int count = 0;
    for (int y = 0; y < SIDE; y++)
        count += row(silhouette, y) == SIDE;
    return count;
}

static int quarter(Silhouette silhouette, int right, int low)
{
    return samples(silhouette & TOP_LEFT << (right + SIDE * low) * SIDE / 2);
}

/* Whether it is a triangle whose right angle is at the bottom, on that side. */
static bool is_wedge(Silhouette shape, int right)
{
    const int halves[] = {quarter(shape, right, 0), quarter(shape, !right, 1)};
    return quarter(shape, !right, 0) <= 2 && quarter(shape, right, 1) >= 15 &&
           int_min(halves[0], halves[1]) >= 6 && int_max(halves[0], halves[1]) <= 13;
}

static Verdict judge_silhouette(Silhouette shape)
{
    if (is_wedge(shape, 1) || is_wedge(shape, 0))
        return verdict_make(is_wedge(shape, 1) ? "slope-up" : "slope-down", BY_GUESS,
                            "its picture is a wedge");
    const bool wall = (shape & LEFT) == LEFT || (shape >> (SIDE - 1) & LEFT) == LEFT;
    const bool slab = quarter(shape, 0, 1) + quarter(shape, 1, 1) == SIDE * SIDE / 2;
    const bool top = int_max(row(shape, 0), row(shape, 1)) >= BROAD;
    const bool post = top && row(shape, SIDE - 1) >= BROAD;
    if (wall || slab || post || samples(shape) >= BULKY || full_rows(shape) > SIDE / 2)
        return NO_VERDICT;
    if (top && row(shape, SIDE - 1) < BROAD / 2)
        return verdict_make("ledge", BY_GUESS, "its picture is a shelf");
    return verdict_make("decor", BY_GUESS, "its picture is slight");
}

void silhouettes_judge(Meaning *meaning, const MapLayer *layer)
{
    Reading *reading = meaning->map->reading;
    const Scenery *scenery = meaning->map->scenery;
    Verdict *verdicts = reading_allocate(reading, (size_t)scenery->picture_count, sizeof *verdicts);
    int *uses = reading_allocate(reading, (size_t)scenery->picture_count, sizeof *uses);
    Sheet *sheets = reading_allocate(reading, (size_t)scenery->sheet_count, sizeof *sheets);
    if (reading->failed)
        return;
    const SceneryLayer *art = map_art(meaning->map, layer);
    for (int i = 0; i < art->grid.w * art->grid.h; i++)
        if (art->cells[i])
            uses[scenery_cell_picture(art->cells[i])]++;
    for (int i = 0; i < art->sprite_count; i++)
        uses[art->sprites[i].picture]++;

    int64_t room = PIXEL_LIMIT;
    int64_t slight = 0;
    for (int i = 0; i < scenery->picture_count; i++) {
        const SceneryPicture *picture = &scenery->pictures[i];
        if (!uses[i] || picture->sheet == NO_SHEET)
            continue;
        const ScenerySheet *file = &scenery->sheets[picture->sheet];
        Sheet *sheet = &sheets[picture->sheet];
        if (!sheet->tried)
            *sheet = read_sheet(reading, file->path, &room);
        const Box part = scenery_picture_part(picture, sheet->size);
        if (sheet->pixels && part.w)
            verdicts[i] = judge_silhouette(trace(sheet, part, file->key));
        slight += verdicts[i].role.use == USE_DECOR ? uses[i] : 0;
    }
    /* Where most tiles are slight, that is how this map draws its ground. */
    if (2 * slight <= meaning->surveys[layer->index].filled)
        meaning->silhouettes = verdicts;
}

#else

void silhouettes_judge(Meaning *meaning, const MapLayer *layer)
{
    map_warn(meaning->map, layer->place,
             "this build cannot tell plants from ground by their pictures: rebuild with libpng");
}

#endif
