/* Messages that show over any screen for a while. */
#pragma once

#include "base/error.h"
#include "view/canvas.h"

constexpr int WARNING_LIMIT = 4;

/* Starts zeroed. */
typedef struct {
    Error warnings[WARNING_LIMIT]; /* They show one after another. */
    int count, age;
    char remark[64];
    int remark_ticks;
} Notices;

/* Something went wrong. Returns false if the same is already waiting. */
bool notices_warn(Notices *notices, const Error *error);

/* A few words, in place of the last few. */
PRINTF_LIKE(2) void notices_remark(Notices *notices, const char *format, ...);

/* Returns whether any is showing. */
bool notices_tick(Notices *notices);

void notices_draw(const Notices *notices, const Canvas *canvas);

/* A warning's box, standing on `bottom`, for a caller that decides how long it shows. */
void warning_draw(const Canvas *canvas, double bottom, const char *text);
