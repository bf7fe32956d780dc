/* Puts a typed level on a stage and takes pictures of it. Failures fail the running test. */
#pragma once

#include "view/stage.h"

typedef struct {
    Level *level;
    Art *art;
    Stage *stage;
    Scene *scene;
} Show;

Show show_open(const char *level_text, CameraOptions options);
void show_close(Show *show);

/* Holds `input` for so many ticks. Returns all the sounds that they started. */
Sounds show_hold(Show *show, Input input, int ticks);

/* The caller frees the pixels. */
Frame show_frame(Show *show, StageLook look);

/* How many pixels differ between two frames of one size. */
int frames_differ(Frame a, Frame b);
