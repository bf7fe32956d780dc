#include "screens/widgets.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

constexpr int VEIL_ALPHA = 150;
constexpr int ICON_GAP = 2;
constexpr int KEYCAP_PADDING = 3;
constexpr int HINT_GAP = 9;
constexpr int HINT_TOP = 166;

static int text_width(const Canvas *canvas, const char *text)
{
    return font_width(canvas->art->font, text);
}

static double left_edge(double x, Align align, int width)
{
    return align == ALIGN_LEFT ? x : align == ALIGN_RIGHT ? x - width : x - floor(width / 2.0);
}

void veil_draw(const Canvas *canvas, double share)
{
    canvas_fill(canvas, (WorldRect){0, 0, VIEW_WIDTH, VIEW_HEIGHT},
                colour_with_alpha(COLOUR_INK, (unsigned)(VEIL_ALPHA * share)));
}

void plate_draw(const Canvas *canvas, WorldRect rect, Colour colour)
{
    canvas_fill(canvas, (WorldRect){rect.x + 1, rect.y, rect.w - 2, 1}, colour);
    canvas_fill(canvas, (WorldRect){rect.x, rect.y + 1, rect.w, rect.h - 2}, colour);
    canvas_fill(canvas, (WorldRect){rect.x + 1, rect.y + rect.h - 1, rect.w - 2, 1}, colour);
}

void tag_draw(const Canvas *canvas, double top, Colour colour, const char *text)
{
    const int width = text_width(canvas, text) + 12;
    const double left = left_edge(VIEW_WIDTH / 2.0, ALIGN_CENTRE, width);
    plate_draw(canvas, (WorldRect){left, top - 2, width, FONT_HEIGHT + 4},
               colour_with_alpha(COLOUR_INK, 210));
    ui_text(canvas, (WorldPoint){left + 6, top}, ALIGN_LEFT, colour, text);
}

void heading_draw(const Canvas *canvas, double top, Colour colour, const char *text)
{
    if (2 * text_width(canvas, text) > VIEW_WIDTH - 16) {
        ui_text(canvas, (WorldPoint){VIEW_WIDTH / 2.0, top + 6}, ALIGN_CENTRE, colour, text);
        return;
    }
    const Canvas doubled =
        canvas_on_screen(canvas->scene, canvas->art, 2 * (int)canvas->lens.scale);
    ui_text(&doubled, (WorldPoint){VIEW_WIDTH / 4.0, top / 2}, ALIGN_CENTRE, colour, text);
}

void label_draw(const Canvas *canvas, WorldPoint at, Align align, Icon icon, Colour colour,
                const char *format, ...)
{
    char text[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    at.x = left_edge(at.x, align, ICON_SIZE + ICON_GAP + text_width(canvas, text));
    ui_icon(canvas, at, icon);
    ui_text(canvas, (WorldPoint){at.x + ICON_SIZE + ICON_GAP, at.y}, ALIGN_LEFT, colour, text);
}

static int keycap_width(const Canvas *canvas, Control control)
{
    return text_width(canvas, control_label(control).text) - 1 + 2 * KEYCAP_PADDING;
}

int keycap_draw(const Canvas *canvas, WorldPoint at, Align align, Control control)
{
    if (control == CONTROL_NONE)
        return 0;
    const int width = keycap_width(canvas, control);
    const double left = left_edge(at.x, align, width);
    const Colour face = control_device(control) == DEVICE_PAD ? COLOUR_AQUA : COLOUR_LILAC;
    plate_draw(canvas, (WorldRect){left, at.y + 1, width, FONT_HEIGHT - 1}, COLOUR_MAUVE);
    plate_draw(canvas, (WorldRect){left, at.y + 1, width, FONT_HEIGHT - 2}, face);
    const ScreenRect text = canvas_place(canvas, (WorldRect){left + KEYCAP_PADDING, at.y, 1, 1});
    font_draw(canvas->art->font, canvas->scene, (ScreenPoint){text.x, text.y}, text.w, COLOUR_NIGHT,
              control_label(control).text);
    return width;
}

/* What follows the key cap, up to the next one. */
static int verb_width(const Canvas *canvas, Hint hint)
{
    return hint.verb ? KEYCAP_PADDING + text_width(canvas, hint.verb) + HINT_GAP : 1;
}

void hints_draw(const Canvas *canvas, const Hint hints[], int count)
{
    int width = -HINT_GAP;
    for (int i = 0; i < count; i++)
        width += keycap_width(canvas, hints[i].control) + verb_width(canvas, hints[i]);
    WorldPoint at = {left_edge(VIEW_WIDTH / 2.0, ALIGN_CENTRE, width), HINT_TOP};
    for (int i = 0; i < count; i++) {
        at.x += keycap_draw(canvas, at, ALIGN_LEFT, hints[i].control);
        if (hints[i].verb)
            ui_text(canvas, (WorldPoint){at.x + KEYCAP_PADDING, at.y}, ALIGN_LEFT, COLOUR_CREAM,
                    hints[i].verb);
        at.x += verb_width(canvas, hints[i]);
    }
}
