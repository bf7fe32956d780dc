/* Pictures on disk. These need no window. Errors name the path. */
#pragma once

#include "base/error.h"
#include "gfx/scene.h"

constexpr int IMAGE_FILE_LIMIT_MB = 256;
constexpr int IMAGE_MEGAPIXEL_LIMIT = 70;

/* Reads any format that SDL2_image knows. nullptr on failure. */
[[nodiscard]] Image *image_load(const char *path, Error *error);

/* Writes a PNG with the frame's alpha, as file_replace does: whole or not at all. */
[[nodiscard]] bool frame_save(Frame frame, const char *path, Error *error);

/* Renders a scene that was begun at this size, and saves it as frame_save does. */
[[nodiscard]] bool scene_save(Scene *scene, int width, int height, const char *path, Error *error);
