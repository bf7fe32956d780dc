/* Pictures of a level, made without a window. */
#pragma once

#include "platform/folders.h"
#include "view/map_picture.h"

typedef struct {
    Art *art;
    Stage *stage;
} Studio;

/* Loads the art. Close the studio even if this fails. */
[[nodiscard]] bool studio_open(Studio *studio, const DataFolders *folders, const Level *level,
                               Rules rules, CameraOptions camera, Error *error);

/* Safe on a zeroed studio. */
void studio_close(Studio *studio);

/* Saves what a window of that scale would show of the stage now. */
[[nodiscard]] bool studio_save_frame(const Studio *studio, int scale, const char *path,
                                     Error *error);

/* Saves the whole level. `marks` may be nullptr. */
[[nodiscard]] bool studio_save_map(const Studio *studio, const MapMarks *marks, const char *path,
                                   Error *error);
