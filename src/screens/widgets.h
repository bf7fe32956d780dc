/* Small things that several screens draw. All take the screen's canvas. */
#pragma once

#include "platform/control.h"
#include "store/progress.h"
#include "view/ui.h"

/* Darkens what has been drawn so far; `share` is from 0 to 1. */
void veil_draw(const Canvas *canvas, double share);

/* A rectangle without its corners. */
void plate_draw(const Canvas *canvas, WorldRect rect, Colour colour);

/* A line of text on a dark plate, in the middle of the view. */
void tag_draw(const Canvas *canvas, double top, Colour colour, const char *text);

/* Text at twice the size, in the middle of the view. */
void heading_draw(const Canvas *canvas, double top, Colour colour, const char *text);

/* An icon and the text after it. */
PRINTF_LIKE(6)
void label_draw(const Canvas *canvas, WorldPoint at, Align align, Icon icon, Colour colour,
                const char *format, ...);

/* A control's name on a key cap. Returns its width. */
int keycap_draw(const Canvas *canvas, WorldPoint at, Align align, Control control);

typedef struct {
    Control control;
    const char *verb; /* nullptr to share the next one's. */
} Hint;

/* Along the bottom of the view. */
void hints_draw(const Canvas *canvas, const Hint hints[], int count);

/* For any medal but none. */
static inline Icon medal_icon(Medal medal)
{
    return (Icon)(ICON_BRONZE + (medal - MEDAL_BRONZE));
}
