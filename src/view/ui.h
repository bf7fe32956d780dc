/* Text, icons and panels, on a canvas from canvas_on_screen. */
#pragma once

#include "view/canvas.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

constexpr int ICON_SIZE = 12;

/* One line, FONT_HEIGHT tall from `at.y`, with a dark outline. The colour's alpha fades it. */
void ui_text(const Canvas *canvas, WorldPoint at, Align align, Colour colour, const char *text);

void ui_icon(const Canvas *canvas, WorldPoint corner, Icon icon);

/* At least 16 units each way. */
void ui_panel(const Canvas *canvas, WorldRect rect);

typedef struct {
    char text[24];
} TimeText;

/* "1:02.35". Hundredths tell every tick from the next. */
TimeText ui_time(int ticks);
