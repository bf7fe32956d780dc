/* The order in which a frame is put together. */
#include <math.h>
#include <stdlib.h>

#include "view/backdrop.h"
#include "view/gloom.h"
#include "view/hud.h"
#include "view/looks.h"
#include "view/props.h"
#include "view/stage.h"
#include "view/terrain.h"

constexpr int OUTSIDE_ALPHA = 200;
constexpr int FLASH_ALPHA = 70;
constexpr int GLOW_RADIUS = 24;
constexpr int GLOW_ALPHA = 50;
constexpr int SMOOTH_TICKS = 8; /* A clock that moves more than this in one step has been reset. */

static double clock_shown(const Stage *stage, double blend)
{
    const int step = stage->world.clock - stage->clock_before;
    return abs(step) > SMOOTH_TICKS ? stage->world.clock : stage->clock_before + step * blend;
}

/* Fills what can be seen left of `hole`, right of it and under it, and over it if `above`. */
static void fill_round(const Canvas *canvas, WorldRect hole, bool above, Colour colour)
{
    const WorldRect seen = world_rect_from_box(canvas_visible(canvas, 1));
    const double right = hole.x + hole.w;
    const double bottom = hole.y + hole.h;
    const WorldRect parts[] = {{seen.x, seen.y, hole.x - seen.x, seen.h},
                               {right, seen.y, seen.x + seen.w - right, seen.h},
                               {hole.x, bottom, hole.w, seen.y + seen.h - bottom},
                               {hole.x, seen.y, hole.w, above ? hole.y - seen.y : 0}};
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (parts[i].w > 0 && parts[i].h > 0)
            canvas_fill(canvas, parts[i], colour);
}

/* Darkness lies over the terrain but under all that can hurt or help, which stays readable. */
static void draw_light(const Stage *stage, const Canvas *canvas, const StageLook *look)
{
    const WorldPoint ember = puppet_middle(&stage->puppet, look->blend);
    const unsigned dark = (unsigned)stage->level->darkness * 255 / 100;
    if (dark && !canvas->lens.flat) {
        const double size = image_width(canvas->art->shade);
        const WorldRect lit = {ember.x - size / 2, ember.y - size / 2, size, size};
        canvas_stretch(canvas, canvas->art->shade, lit, (Style){.fade = (uint8_t)(255 - dark)});
        fill_round(canvas, lit, true, colour_with_alpha(COLOUR_INK, dark));
    }
    const double flicker =
        look->no_flashes ? 0 : 0.06 * (sin(stage->age / 5.0) + sin(stage->age / 13.0));
    if (stage->world.player.state != PLAYER_DEAD)
        canvas_glow(canvas, ember, dark ? 2 * GLOW_RADIUS : GLOW_RADIUS,
                    colour_with_alpha(COLOUR_ORANGE,
                                      (unsigned)((GLOW_ALPHA + dark / 4.0) * (1 + flicker))));
}

static void draw_front(const Stage *stage, const Canvas *canvas, double blend)
{
    const Front now = stage->world.front;
    if (now.thing == NO_THING || stage->level->things[now.thing].kind != THING_CHASE)
        return;
    const Fixed before =
        stage->front_before.thing == now.thing ? stage->front_before.edge : now.edge;
    const double edge = fixed_to_double(before) + fixed_to_double(now.edge - before) * blend;
    gloom_draw(canvas, stage->level->things[now.thing].facing, edge, stage->age);
}

static void draw_scenery(const Stage *stage, const Canvas *canvas, double blend, SceneryDepth depth)
{
    const int time_ms = (int)fmod((stage->age + blend) * 1000 / TICKS_PER_SECOND, INT32_MAX);
    scenery_art_draw(stage->scenery, canvas->scene, &canvas->lens, &stage->world,
                     clock_shown(stage, blend), time_ms, depth);
}

void stage_draw_level(const Stage *stage, const Canvas *canvas, const StageLook *look)
{
    Canvas followed = *canvas;
    followed.followed = true;

    draw_scenery(stage, canvas, look->blend, SCENERY_BEHIND);
    if (scenery_art_needs_terrain(stage->scenery)) {
        props_draw(canvas, &stage->theme, stage->level, stage->age);
        terrain_draw(canvas, &stage->theme, &stage->world, stage->level);
    }
    scenery_art_draw_texts(stage->scenery, canvas);
    draw_light(stage, canvas, look);
    if (scenery_art_needs_terrain(stage->scenery))
        ledges_draw(canvas, &stage->theme, stage->level);
    fixtures_draw(canvas, stage->level, stage->age);
    looks_draw(stage, canvas, clock_shown(stage, look->blend));
    if (look->ghost)
        puppet_draw(look->ghost, canvas, look->blend, true);
    particles_draw(&stage->effects.particles, canvas, look->blend);
    puppet_draw(&stage->puppet, &followed, look->blend, false);
    draw_scenery(stage, canvas, look->blend, SCENERY_IN_FRONT);
    draw_front(stage, canvas, look->blend);
}

void stage_draw(const Stage *stage, Scene *scene, const StageLook *look)
{
    const Lens lens = camera_lens(&stage->camera, look->blend, look->scale);
    const Canvas canvas = {
        .scene = scene, .art = stage->art, .lens = lens, .parallax = NO_PARALLAX};
    const Box bounds = level_bounds(stage->level);
    const bool themed = scenery_art_needs_backdrop(stage->scenery);

    scene_begin(scene, lens.width, lens.height, COLOUR_INK);
    if (themed) {
        backdrop_draw(&canvas, &stage->theme, bounds.h, stage->age);
        weather_draw(&canvas, &stage->theme, stage->age + look->blend);
    }
    stage_draw_level(stage, &canvas, look);

    /* The level's sides are walls and its bottom is a pit; only its top is open. */
    fill_round(&canvas, world_rect_from_box(bounds), false,
               colour_with_alpha(COLOUR_INK, OUTSIDE_ALPHA));
    if (stage->effects.flash_ticks && !look->no_flashes)
        scene_fill(
            scene, (ScreenRect){0, 0, lens.width, lens.height},
            colour_with_alpha(COLOUR_CREAM,
                              (unsigned)(FLASH_ALPHA * stage->effects.flash_ticks / FLASH_TICKS)));
    if (!look->no_hud)
        hud_draw(stage, scene, look);
}
