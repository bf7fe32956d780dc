#include "support/show.h"

#include <stdlib.h>

#include "support/play.h"
#include "support/test.h"

Show show_open(const char *level_text, CameraOptions options)
{
    Error error;
    Show show = {
        .level = malloc(sizeof(Level)), .art = art_load("assets", &error), .scene = scene_create()};
    if (show.level && show.art) {
        *show.level = level_from_text(level_text);
        show.stage = stage_open(show.art, show.level, STANDARD_RULES, options, &error);
    }
    if (!show.stage)
        fail_msg("%s", error.text);
    return show;
}

void show_close(Show *show)
{
    scene_free(show->scene);
    stage_close(show->stage);
    art_free(show->art);
    level_free(show->level);
    free(show->level);
}

Sounds show_hold(Show *show, Input input, int ticks)
{
    Sounds sounds = 0;
    for (int tick = 0; tick < ticks; tick++) {
        stage_step(show->stage, input);
        sounds |= show->stage->effects.sounds;
    }
    return sounds;
}

Frame show_frame(Show *show, StageLook look)
{
    const int width = VIEW_WIDTH * look.scale;
    const int height = VIEW_HEIGHT * look.scale;
    const Frame frame = {malloc((size_t)(width * height) * sizeof(Colour)), width, height, width};
    assert_non_null(frame.pixels);
    stage_draw(show->stage, show->scene, &look);
    assert_true(scene_render(show->scene, frame));
    return frame;
}

int frames_differ(Frame a, Frame b)
{
    int count = 0;
    for (int y = 0; y < a.height; y++)
        for (int x = 0; x < a.width; x++)
            count += a.pixels[y * a.pitch + x] != b.pixels[y * b.pitch + x];
    return count;
}
