#include "cli/studio.h"

#include <stdlib.h>

#include "platform/image_file.h"

bool studio_open(Studio *studio, const DataFolders *folders, const Level *level, Rules rules,
                 CameraOptions camera, Error *error)
{
    *studio = (Studio){.art = art_load(folders->assets.text, error)};
    if (studio->art)
        studio->stage = stage_open(studio->art, level, rules, camera, error);
    return studio->stage;
}

void studio_close(Studio *studio)
{
    stage_close(studio->stage);
    art_free(studio->art);
    *studio = (Studio){};
}

bool studio_save_frame(const Studio *studio, int scale, const char *path, Error *error)
{
    Scene *scene = scene_create();
    if (!scene)
        return error_out_of_memory(error);
    stage_draw(studio->stage, scene, &(StageLook){.blend = 1, .scale = scale});
    const bool saved = scene_save(scene, VIEW_WIDTH * scale, VIEW_HEIGHT * scale, path, error);
    scene_free(scene);
    return saved;
}

bool studio_save_map(const Studio *studio, const MapMarks *marks, const char *path, Error *error)
{
    Frame picture;
    if (!map_picture_render(&picture, studio->stage, marks, error))
        return error_prefix(error, "%s", path);
    const bool saved = frame_save(picture, path, error);
    free(picture.pixels);
    return saved;
}
