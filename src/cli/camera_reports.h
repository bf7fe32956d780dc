/* The reports of --play that are about the camera. The game's own code computes each. */
#pragma once

#include <stdio.h>

#include "camera/camera.h"
#include "sim/script.h"

/* `classic` is levels/classic.lvl. */
void report_camera_transform(FILE *out);
void report_camera_follow(FILE *out, const Level *classic, CameraOptions options);
void report_camera_trace(FILE *out, const Level *classic, CameraOptions options);
void report_camera_clamp(FILE *out, const Level *classic, CameraOptions options);
void report_camera_raw(FILE *out);

/* Plays `script` under every style, and prints a table. */
void report_camera_compare(FILE *out, const Level *level, Rules rules, const Script *script,
                           CameraOptions options);

/* The line that --trace prints. */
void camera_print_trace(FILE *out, const World *world, const Camera *camera);
