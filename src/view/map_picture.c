#include "view/map_picture.h"

#include <math.h>
#include <stdlib.h>

/* The picture is drawn a part at a time, so that the list of draws stays small. */
constexpr int PART_SIZE = 1024;

typedef struct {
    const Stage *stage;
    const MapMarks *marks;
    bool own_art; /* As the map's editor would export it, with nothing of the game's. */
    double scale; /* Pixels to a unit. */
} Map;

static bool fits(double width, double height)
{
    return width * height <= MAP_MEGAPIXEL_LIMIT * 1e6 && fmax(width, height) <= MAP_SIDE_LIMIT;
}

static ScreenPoint choose_size(Map *map)
{
    if (map->own_art)
        return scenery_art_picture_size(map->stage->scenery);
    const Box bounds = level_bounds(map->stage->level);
    while (!fits(bounds.w * map->scale, bounds.h * map->scale))
        map->scale /= 2;
    return (ScreenPoint){(int)ceil(bounds.w * map->scale), (int)ceil(bounds.h * map->scale)};
}

static void list_part(const Map *map, Scene *scene, ScreenRect part)
{
    const Stage *stage = map->stage;
    if (map->own_art) {
        scene_begin(scene, part.w, part.h, COLOUR_CLEAR);
        scenery_art_draw_picture(stage->scenery, scene, part);
        return;
    }
    /* One plain colour stands in for a backdrop that only makes sense through a camera. */
    const Lens lens = lens_flat((WorldPoint){part.x / map->scale, part.y / map->scale}, map->scale,
                                part.w, part.h);
    const Canvas canvas = {
        .scene = scene, .art = stage->art, .lens = lens, .parallax = NO_PARALLAX};
    scene_begin(scene, part.w, part.h, COLOUR_DUSK);
    stage_draw_level(stage, &canvas, &(StageLook){.blend = 1, .no_flashes = true});
    if (map->marks)
        map->marks->draw(map->marks->context, &canvas);
}

static bool render_parts(const Map *map, Scene *scene, Frame picture)
{
    for (int y = 0; y < picture.height; y += PART_SIZE) {
        for (int x = 0; x < picture.width; x += PART_SIZE) {
            const ScreenRect part = {x, y, int_min(PART_SIZE, picture.width - x),
                                     int_min(PART_SIZE, picture.height - y)};
            list_part(map, scene, part);
            if (!scene_render(scene, (Frame){picture.pixels + y * picture.pitch + x, part.w, part.h,
                                             picture.pitch}))
                return false;
        }
    }
    return true;
}

bool map_picture_render(Frame *picture, const Stage *stage, const MapMarks *marks, Error *error)
{
    Map map = {stage, marks, .own_art = stage->level->scenery && !marks, .scale = 1};
    const ScreenPoint size = choose_size(&map);
    *picture = (Frame){nullptr, size.x, size.y, size.x};
    if (!fits(size.x, size.y))
        return error_set(error,
                         "a picture of %dx%d is past the limit of %d million pixels, %d on a side",
                         size.x, size.y, MAP_MEGAPIXEL_LIMIT, MAP_SIDE_LIMIT);

    picture->pixels = malloc((size_t)size.x * (size_t)size.y * sizeof *picture->pixels);
    Scene *scene = scene_create();
    const bool rendered = picture->pixels && scene && render_parts(&map, scene, *picture);
    scene_free(scene);
    if (rendered)
        return true;
    free(picture->pixels);
    picture->pixels = nullptr;
    return error_out_of_memory(error);
}
