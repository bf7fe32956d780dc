#include <math.h>

#include "sim/things.h"
#include "view/motion.h"
#include "view/scenery/art.h"

/* Copies along a side of the view; a narrower image is stretched. */
constexpr int REPEAT_LIMIT = 256;

static_assert(SCENERY_FLIP_X == FLIP_X && SCENERY_FLIP_Y == FLIP_Y &&
                  SCENERY_FLIP_DIAGONAL == FLIP_DIAGONAL,
              "flips pass from the scenery to the scene as they are");

/* One layer on its way to the scene. */
typedef struct {
    SceneryArt *art;
    Scene *scene;
    const Lens *lens;
    const World *world; /* nullptr for a picture of the whole map. */
    double clock;
    int time_ms;

    const SceneryLayer *layer;
    Parallax parallax;
    double scale; /* world = pixel * scale + shift */
    WorldPoint shift;
    WorldRect visible; /* In the layer's pixels. */
} Pass;

static const Image *frame_of(const Pass *pass, int picture)
{
    const SceneryPicture *still = &pass->art->scenery->pictures[picture];
    if (!still->frame_count)
        return scenery_image(pass->art, picture);
    const int length = still->frames[still->frame_count - 1].end;
    const SceneryFrame *frame = still->frames;
    while (length && frame->end <= pass->time_ms % length)
        frame++;
    return scenery_image(pass->art, frame->picture);
}

static WorldRect to_world(const Pass *pass, WorldRect rect)
{
    return (WorldRect){rect.x * pass->scale + pass->shift.x, rect.y * pass->scale + pass->shift.y,
                       rect.w * pass->scale, rect.h * pass->scale};
}

static Style style_of(const Pass *pass, unsigned flip, unsigned fade, double angle)
{
    const Colour tint = colour_with_alpha(pass->layer->tint, 255);
    const unsigned alpha = (colour_alpha(pass->layer->tint) * (255 - fade) + 127) / 255;
    return (Style){flip, (uint8_t)(255 - alpha), pass->layer->glows,
                   tint == COLOUR_WHITE ? 0 : tint, angle};
}

static bool is_dug(const Pass *pass, WorldRect rect)
{
    const Level *level = pass->art->level;
    const WorldPoint middle = {rect.x + rect.w / 2, rect.y + rect.h / 2};
    const Box bounds = level_bounds(level);
    if (!pass->world || !pass->layer->terrain || middle.x < 0 || middle.y < 0 ||
        middle.x >= bounds.w || middle.y >= bounds.h)
        return false;
    const Cell cell = level_cell_at(level, (Point){(int)middle.x, (int)middle.y});
    return world_tile(pass->world, level, cell) != level_tile(level, cell);
}

static void draw(const Pass *pass, const Image *image, WorldRect rect, Style style)
{
    rect = to_world(pass, rect);
    if (!is_dug(pass, rect))
        scene_draw(pass->scene, image, world_rect_to_screen(pass->lens, rect, pass->parallax),
                   style);
}

static void draw_cell(const Pass *pass, Cell at, uint32_t cell)
{
    const Scenery *scenery = pass->art->scenery;
    const SceneryPicture *picture = &scenery->pictures[scenery_cell_picture(cell)];
    const Image *image = frame_of(pass, scenery_cell_picture(cell));
    const unsigned flip = scenery_cell_flip(cell);
    const Point size = image ? scenery_image_size(image) : pass->layer->cell_size;
    const WorldRect rect = scenery_cell_rect(pass->layer, at, picture, size, flip);
    if (image)
        draw(pass, image, rect, style_of(pass, flip, 0, 0));
    else if (!pass->world && picture->colour)
        scene_fill(pass->scene,
                   world_rect_to_screen(pass->lens, to_world(pass, rect), pass->parallax),
                   colour_with_alpha(picture->colour, colour_alpha(pass->layer->tint)));
}

/* `position` as a cell, held within one of the `count` that begin at `first`. */
static int cell_within(double position, int size, int first, int count)
{
    return (int)real_clamp(floor(position / size), first, first + count);
}

static void draw_grid(const Pass *pass, WorldRect reach)
{
    const SceneryLayer *layer = pass->layer;
    const Box grid = layer->grid;
    const Point size = layer->cell_size;
    const WorldRect seen = pass->visible;
    const int left = cell_within(seen.x - reach.x - reach.w + size.x, size.x, grid.x, grid.w);
    const int right = cell_within(seen.x + seen.w - reach.x + size.x, size.x, grid.x, grid.w);
    const int top = cell_within(seen.y - reach.y - reach.h + size.y, size.y, grid.y, grid.h);
    const int bottom = cell_within(seen.y + seen.h - reach.y + size.y, size.y, grid.y, grid.h);
    for (int row = 0; row < bottom - top; row++) {
        for (int column = 0; column < right - left; column++) {
            const Cell at = {layer->order.x > 0 ? left + column : right - 1 - column,
                             layer->order.y > 0 ? top + row : bottom - 1 - row};
            const uint32_t cell = layer->cells[(at.y - grid.y) * grid.w + at.x - grid.x];
            if (cell)
                draw_cell(pass, at, cell);
        }
    }
}

static void draw_as_thing(const Pass *pass, const Image *image, WorldRect rect, Style style, int id)
{
    const Level *level = pass->art->level;
    if (!thing_is_present(pass->world, level, id))
        return;
    const WorldPoint offset = motion_of_thing(&level->things[id], pass->clock);
    rect = to_world(pass, rect);
    rect.x += offset.x;
    rect.y += offset.y;
    scene_draw(pass->scene, image,
               pass->world->player.riding == id
                   ? followed_rect_to_screen(pass->lens, rect)
                   : world_rect_to_screen(pass->lens, rect, pass->parallax),
               style);
}

static void draw_sprites(const Pass *pass, const RectIndex *index)
{
    const int count = rect_index_find(index, pass->visible, pass->art->visible);
    for (int i = 0; i < count; i++) {
        const ScenerySprite *sprite = &pass->layer->sprites[pass->art->visible[i]];
        const Image *image = frame_of(pass, sprite->picture);
        if (!image)
            continue;
        const WorldRect rect = scenery_sprite_rect(sprite, image);
        const Style style = style_of(pass, sprite->flip, sprite->fade, sprite->angle);
        if (!pass->world || sprite->fate == SPRITE_STAYS)
            draw(pass, image, rect, style);
        else if (sprite->fate == SPRITE_IS_THING)
            draw_as_thing(pass, image, rect, style, sprite->thing);
    }
}

/* Moves a span to the start of what is seen, and returns how many copies of it fill that. */
static int repeat(double *start, double *size, double seen_start, double seen_size)
{
    *size = fmax(*size, seen_size / REPEAT_LIMIT);
    *start += floor((seen_start - *start) / *size) * *size;
    return (int)fmin(ceil((seen_start + seen_size - *start) / *size), REPEAT_LIMIT + 1);
}

static void draw_repeated(const Pass *pass)
{
    const SceneryLayer *layer = pass->layer;
    const Image *image = frame_of(pass, layer->sprites[0].picture);
    if (!image)
        return;
    WorldRect first = scenery_sprite_rect(&layer->sprites[0], image);
    const WorldRect seen = pass->visible;
    const int columns = layer->repeat_x ? repeat(&first.x, &first.w, seen.x, seen.w) : 1;
    const int rows = layer->repeat_y ? repeat(&first.y, &first.h, seen.y, seen.h) : 1;
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++)
            draw(pass, image,
                 (WorldRect){first.x + x * first.w, first.y + y * first.h, first.w, first.h},
                 style_of(pass, 0, 0, 0));
}

static void draw_layer(Pass *pass, int index)
{
    const SceneryLayer *layer = pass->layer;
    const WorldRect seen = lens_visible(pass->lens, pass->parallax);
    pass->visible =
        (WorldRect){(seen.x - pass->shift.x) / pass->scale, (seen.y - pass->shift.y) / pass->scale,
                    seen.w / pass->scale, seen.h / pass->scale};
    if (layer->cells)
        draw_grid(pass, pass->art->layers[index].reach);
    if (layer->sprite_count && (layer->repeat_x || layer->repeat_y))
        draw_repeated(pass);
    else
        draw_sprites(pass, &pass->art->layers[index].sprites);
}

/* The editors measure parallax from the view's centre, and a lens from its corner. */
static double shift_along(double offset, double origin, double parallax_origin, double parallax,
                          double unit, double view)
{
    return (offset - origin) * unit +
           (1 - parallax) * (view / 2 - (parallax_origin - origin) * unit);
}

void scenery_art_draw(SceneryArt *art, Scene *scene, const Lens *lens, const World *world,
                      double clock, int time_ms, SceneryDepth depth)
{
    const Scenery *scenery = art->scenery;
    if (!scenery)
        return;
    if (depth == SCENERY_BEHIND && scenery->background)
        scene_fill(scene, (ScreenRect){0, 0, lens->width, lens->height}, scenery->background);
    const double unit = scenery->units_per_pixel;
    Pass pass = {art, scene, lens, world, clock, time_ms, .layer = nullptr};
    for (int i = 0; i < scenery->layer_count; i++) {
        const SceneryLayer *layer = &scenery->layers[i];
        if (layer->hidden || layer->replaced || layer->in_front != (depth == SCENERY_IN_FRONT))
            continue;
        pass.layer = layer;
        pass.parallax = (Parallax){layer->parallax.x, layer->parallax.y};
        pass.scale = unit * layer->parallax_scale;
        pass.shift =
            (WorldPoint){shift_along(layer->offset.x, scenery->origin.x, layer->parallax_origin.x,
                                     layer->parallax.x, unit, lens->width / lens->scale),
                         shift_along(layer->offset.y, scenery->origin.y, layer->parallax_origin.y,
                                     layer->parallax.y, unit, lens->height / lens->scale)};
        draw_layer(&pass, i);
    }
}

void scenery_art_draw_picture(SceneryArt *art, Scene *scene, ScreenRect part)
{
    const Scenery *scenery = art->scenery;
    const WorldPoint corner = {scenery->extent.x + part.x, scenery->extent.y + part.y};
    const Lens lens = lens_flat(corner, 1, part.w, part.h);
    Pass pass = {art, scene, &lens, .parallax = NO_PARALLAX, .scale = 1};
    for (int i = 0; i < scenery->layer_count; i++) {
        pass.layer = &scenery->layers[i];
        pass.shift = pass.layer->offset;
        if (!pass.layer->hidden)
            draw_layer(&pass, i);
    }
}
