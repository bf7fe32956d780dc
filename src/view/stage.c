#include "view/stage.h"

#include <stdlib.h>

constexpr int GLIDE_DISTANCE = 48; /* The camera cuts to a player who jumps farther than this. */

/* Makes the present the starting point of the next tick's motion. */
static void remember(Stage *stage)
{
    stage->clock_before = stage->world.clock;
    stage->front_before = stage->world.front;
}

static void begin(Stage *stage, Rules rules, CameraOptions options)
{
    world_start(&stage->world, stage->level, rules);
    camera_start(&stage->camera, stage->level, &stage->world, options);
    puppet_start(&stage->puppet, &stage->world, stage->level);
    stage->effects = (Effects){.sounds = 0};
    remember(stage);
}

Stage *stage_open(const Art *art, const Level *level, Rules rules, CameraOptions options,
                  Error *error)
{
    Stage *stage = calloc(1, sizeof *stage);
    if (!stage) {
        error_out_of_memory(error);
        return nullptr;
    }
    stage->art = art;
    stage->level = level;
    if (theme_art_load(&stage->theme, art, level->theme, level->hour, error))
        stage->scenery = scenery_art_load(level, error);
    if (!stage->scenery) {
        stage_close(stage);
        return nullptr;
    }
    begin(stage, rules, options);
    return stage;
}

void stage_close(Stage *stage)
{
    if (!stage)
        return;
    theme_art_free(&stage->theme);
    scenery_art_free(stage->scenery);
    free(stage);
}

void stage_restart(Stage *stage, Rules rules)
{
    begin(stage, rules, stage->camera.options);
}

static void animate(Stage *stage)
{
    const Canvas eye = {.lens = camera_lens(&stage->camera, 1, 1), .parallax = NO_PARALLAX};
    puppet_step(&stage->puppet, &stage->world, stage->level);
    effects_step(&stage->effects, &stage->world, stage->level, canvas_visible(&eye, 0));
    stage->age++;
}

void stage_step(Stage *stage, Input input)
{
    remember(stage);
    world_step(&stage->world, stage->level, input);
    camera_step(&stage->camera, stage->level, &stage->world);
    animate(stage);
}

void stage_jump(Stage *stage, const World *world)
{
    const Box nearby = box_grown(player_box(&stage->world.player), GLIDE_DISTANCE, GLIDE_DISTANCE);
    remember(stage);
    stage->world = *world;
    stage->world.events.count = 0;
    if (box_overlaps(nearby, player_box(&world->player)))
        camera_step(&stage->camera, stage->level, &stage->world);
    else
        camera_start(&stage->camera, stage->level, &stage->world, stage->camera.options);
    animate(stage);
    stage->effects.sounds = 0;
}
