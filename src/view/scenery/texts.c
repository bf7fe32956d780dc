#include <math.h>

#include "view/scenery/art.h"

constexpr int SCALE_LIMIT = 64;
constexpr int WIDTH_LIMIT = 4096; /* Font pixels. */

static void draw_text(const Canvas *canvas, const SceneryText *text, WorldRect rect, double unit)
{
    const Font *font = canvas->art->font;
    const double pixels = lens_pixels_per_unit(&canvas->lens);
    const int scale =
        (int)real_clamp(round(text->size * unit * pixels / FONT_HEIGHT), 1, SCALE_LIMIT);
    const double width = fmin(rect.w * pixels / scale, WIDTH_LIMIT);
    const ScreenPoint corner =
        world_to_screen(&canvas->lens, (WorldPoint){rect.x, rect.y}, canvas->parallax);
    const char *rest = text->words;
    FontLine line;
    for (int y = corner.y; font_wrap(font, &rest, text->wraps ? (int)width : WIDTH_LIMIT, &line);
         y += FONT_HEIGHT * scale) {
        const int indent = (int)((width - font_width(font, line.text)) * text->align * scale);
        font_draw(font, canvas->scene, (ScreenPoint){corner.x + indent, y}, scale, text->colour,
                  line.text);
    }
}

void scenery_art_draw_texts(const SceneryArt *art, const Canvas *canvas)
{
    const Scenery *scenery = art->scenery;
    if (!scenery)
        return;
    /* Our font may take more room than the editor's did. */
    const WorldRect seen = world_rect_from_box(canvas_visible(canvas, VIEW_WIDTH));
    const double unit = scenery->units_per_pixel;
    for (int i = 0; i < scenery->text_count; i++) {
        const WorldRect pixels = scenery->texts[i].rect;
        const WorldRect rect = {(pixels.x - scenery->origin.x) * unit,
                                (pixels.y - scenery->origin.y) * unit, pixels.w * unit,
                                pixels.h * unit};
        if (rect.x < seen.x + seen.w && rect.x + rect.w > seen.x && rect.y < seen.y + seen.h &&
            rect.y + rect.h > seen.y)
            draw_text(canvas, &scenery->texts[i], rect, unit);
    }
}
