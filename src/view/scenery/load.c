#include <math.h>
#include <stdlib.h>

#include "platform/image_file.h"
#include "view/scenery/art.h"

constexpr int MEGAPIXEL_LIMIT = 128; /* In the images of one map, and the tiles cut from them. */

static Image *without_colour(const Image *image, Colour key)
{
    const Point size = scenery_image_size(image);
    Colour *pixels = malloc((size_t)size.x * (size_t)size.y * sizeof *pixels);
    if (!pixels)
        return nullptr;
    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            const Colour pixel = image_pixel(image, x, y);
            pixels[y * size.x + x] = pixel == key ? COLOUR_CLEAR : pixel;
        }
    }
    Image *keyed = image_create(pixels, size.x, size.y, size.x);
    free(pixels);
    return keyed;
}

static Image *load_sheet(const ScenerySheet *sheet, Error *error)
{
    Image *image = image_load(sheet->path, error);
    if (!image || !sheet->key)
        return image;
    Image *keyed = without_colour(image, sheet->key);
    image_free(image);
    if (!keyed)
        error_out_of_memory(error);
    return keyed;
}

static bool spend(int64_t *pixels, int w, int h, const char *path, Error *error)
{
    *pixels += (int64_t)w * h;
    return *pixels <= MEGAPIXEL_LIMIT * INT64_C(1'000'000) ||
           error_set(error, "%s: the map's images pass the limit of %d megapixels", path,
                     MEGAPIXEL_LIMIT);
}

/* A sheet is loaded when first needed and, unless it is drawn whole, freed after its last tile. */
static bool load_pictures(SceneryArt *art, int last_uses[], Error *error)
{
    const Scenery *scenery = art->scenery;
    for (int i = 0; i < scenery->picture_count; i++) {
        const SceneryPicture *picture = &scenery->pictures[i];
        if (picture->sheet != NO_SHEET)
            last_uses[picture->sheet] =
                int_max(last_uses[picture->sheet], picture->part.w ? i : scenery->picture_count);
    }
    int64_t pixels = 0;
    for (int i = 0; i < scenery->picture_count; i++) {
        const SceneryPicture *picture = &scenery->pictures[i];
        if (picture->sheet == NO_SHEET)
            continue;
        const ScenerySheet *file = &scenery->sheets[picture->sheet];
        Image **sheet = &art->sheets[picture->sheet];
        if (!*sheet) {
            *sheet = load_sheet(file, error);
            if (!*sheet ||
                !spend(&pixels, image_width(*sheet), image_height(*sheet), file->path, error))
                return false;
        }
        if (!picture->part.w)
            continue;
        Box part = scenery_picture_part(picture, scenery_image_size(*sheet));
        if (!part.w)
            part = (Box){-1, -1, 1, 1};
        if (!spend(&pixels, part.w, part.h, file->path, error))
            return false;
        art->cuts[i] = image_cut(*sheet, part.x, part.y, part.w, part.h);
        if (!art->cuts[i])
            return error_out_of_memory(error);
        if (last_uses[picture->sheet] == i) {
            image_free(*sheet);
            *sheet = nullptr;
        }
    }
    return true;
}

static WorldRect grid_reach(const SceneryArt *art, const SceneryLayer *layer)
{
    WorldRect reach = {0, 0, layer->cell_size.x, layer->cell_size.y};
    uint32_t last = 0;
    for (int i = 0; i < layer->grid.w * layer->grid.h; i++) {
        if (!layer->cells[i] || layer->cells[i] == last)
            continue;
        last = layer->cells[i];
        const int picture = scenery_cell_picture(last);
        const Image *image = scenery_image(art, picture);
        if (image)
            reach = world_rect_union(
                reach, scenery_cell_rect(layer, (Cell){0, 0}, &art->scenery->pictures[picture],
                                         scenery_image_size(image), scenery_cell_flip(last)));
    }
    return reach;
}

/* All that it can cover, however it is turned and wherever its thing takes it. */
static WorldRect sprite_reach(const SceneryArt *art, const ScenerySprite *sprite,
                              const Image *image)
{
    WorldRect rect = scenery_sprite_rect(sprite, image);
    if (sprite->angle != 0) {
        const double side = hypot(rect.w, rect.h);
        rect = (WorldRect){rect.x - (side - rect.w) / 2, rect.y - (side - rect.h) / 2, side, side};
    }
    if (sprite->fate != SPRITE_IS_THING)
        return rect;
    const Thing *thing = &art->level->things[sprite->thing];
    const double unit = 1 / art->scenery->units_per_pixel;
    return (WorldRect){rect.x + (thing->reach.x - thing->box.x) * unit,
                       rect.y + (thing->reach.y - thing->box.y) * unit,
                       rect.w + (thing->reach.w - thing->box.w) * unit,
                       rect.h + (thing->reach.h - thing->box.h) * unit};
}

static bool prepare_layer(SceneryArt *art, const SceneryLayer *layer, LayerArt *prepared)
{
    prepared->reach = grid_reach(art, layer);
    prepared->sprites.entries = malloc(((size_t)layer->sprite_count + 1) * sizeof(IndexEntry));
    if (!prepared->sprites.entries)
        return false;
    for (int i = 0; i < layer->sprite_count; i++) {
        const ScenerySprite *sprite = &layer->sprites[i];
        const Image *image = scenery_image(art, sprite->picture);
        if (!image)
            continue;
        rect_index_add(&prepared->sprites, i, sprite_reach(art, sprite, image));
        if (sprite->fate == SPRITE_IS_THING && !layer->hidden && !layer->replaced &&
            layer->tint >> 24 && sprite->fade < 255 && image_kind(image) != IMAGE_EMPTY)
            art->shown_things[sprite->thing] = true;
    }
    rect_index_sort(&prepared->sprites);
    return true;
}

static bool prepare(SceneryArt *art, Error *error)
{
    const Scenery *scenery = art->scenery;
    int most_sprites = 0;
    for (int i = 0; i < scenery->layer_count; i++)
        most_sprites = int_max(most_sprites, scenery->layers[i].sprite_count);
    art->sheets = calloc((size_t)scenery->sheet_count + 1, sizeof(Image *));
    art->cuts = calloc((size_t)scenery->picture_count + 1, sizeof(Image *));
    art->layers = calloc((size_t)scenery->layer_count + 1, sizeof *art->layers);
    art->shown_things = calloc((size_t)art->level->thing_count + 1, sizeof *art->shown_things);
    art->visible = calloc((size_t)most_sprites + 1, sizeof *art->visible);
    int *last_uses = calloc((size_t)scenery->sheet_count + 1, sizeof *last_uses);
    const bool allocated =
        art->sheets && art->cuts && art->layers && art->shown_things && art->visible && last_uses;
    if (!allocated)
        error_out_of_memory(error);
    bool ready = allocated && load_pictures(art, last_uses, error);
    free(last_uses);
    for (int i = 0; ready && i < scenery->layer_count; i++)
        ready =
            prepare_layer(art, &scenery->layers[i], &art->layers[i]) || error_out_of_memory(error);
    return ready;
}

SceneryArt *scenery_art_load(const Level *level, Error *error)
{
    SceneryArt *art = calloc(1, sizeof *art);
    if (!art) {
        error_out_of_memory(error);
        return nullptr;
    }
    art->level = level;
    art->scenery = level->scenery;
    if (!art->scenery || prepare(art, error))
        return art;
    scenery_art_free(art);
    return nullptr;
}

void scenery_art_free(SceneryArt *art)
{
    if (!art)
        return;
    for (int i = 0; art->sheets && i < art->scenery->sheet_count; i++)
        image_free(art->sheets[i]);
    for (int i = 0; art->cuts && i < art->scenery->picture_count; i++)
        image_free(art->cuts[i]);
    for (int i = 0; art->layers && i < art->scenery->layer_count; i++)
        free(art->layers[i].sprites.entries);
    free(art->sheets);
    free(art->cuts);
    free(art->layers);
    free(art->shown_things);
    free(art->visible);
    free(art);
}

bool scenery_art_needs_backdrop(const SceneryArt *art)
{
    return !art->scenery || !art->scenery->background;
}

bool scenery_art_needs_terrain(const SceneryArt *art)
{
    return !art->scenery || art->scenery->bare_terrain;
}

bool scenery_art_shows_thing(const SceneryArt *art, int thing)
{
    return art->scenery && art->shown_things[thing];
}

ScreenPoint scenery_art_picture_size(const SceneryArt *art)
{
    return (ScreenPoint){art->scenery->extent.w, art->scenery->extent.h};
}
