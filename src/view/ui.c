#include "view/ui.h"

#include <stdio.h>

void ui_text(const Canvas *canvas, WorldPoint at, Align align, Colour colour, const char *text)
{
    static const Point OUTLINE[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 1}};
    const Font *font = canvas->art->font;
    const int scale = (int)lens_pixels_per_unit(&canvas->lens);
    const int indent = (font_width(font, text) - 1) * (int)align / ALIGN_RIGHT;
    const ScreenPoint corner =
        world_to_screen(&canvas->lens, (WorldPoint){at.x - indent, at.y}, canvas->parallax);

    /* The outline's copies overlap, so they must fade faster than the text. */
    const unsigned alpha = colour_alpha(colour);
    const Colour outline = colour_with_alpha(COLOUR_INK, alpha * alpha / 255);
    for (int i = 0; i < COUNT_OF(OUTLINE); i++)
        font_draw(font, canvas->scene,
                  (ScreenPoint){corner.x + OUTLINE[i].x * scale, corner.y + OUTLINE[i].y * scale},
                  scale, outline, text);
    font_draw(font, canvas->scene, corner, scale, colour, text);
}

void ui_icon(const Canvas *canvas, WorldPoint corner, Icon icon)
{
    canvas_draw(canvas, art_frame(canvas->art, SPRITE_ICONS, (int)icon), corner, (Style){});
}

void ui_panel(const Canvas *canvas, WorldRect rect)
{
    const double border = image_width(art_frame(canvas->art, SPRITE_PANEL, 0));
    const double xs[] = {rect.x, rect.x + border, rect.x + rect.w - border, rect.x + rect.w};
    const double ys[] = {rect.y, rect.y + border, rect.y + rect.h - border, rect.y + rect.h};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            canvas_stretch(canvas, art_frame(canvas->art, SPRITE_PANEL, 3 * row + column),
                           (WorldRect){xs[column], ys[row], xs[column + 1] - xs[column],
                                       ys[row + 1] - ys[row]},
                           (Style){});
}

TimeText ui_time(int ticks)
{
    const int seconds = ticks / TICKS_PER_SECOND;
    TimeText time;
    snprintf(time.text, sizeof time.text, "%d:%02d.%02d", seconds / 60, seconds % 60,
             ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND);
    return time;
}
