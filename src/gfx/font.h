/* Proportional text from a sheet of white glyphs. Text is one line of UTF-8; a character that the
 * sheet lacks shows as a box. */
#pragma once

#include "gfx/scene.h"

/* The sheet is 16 by 12 cells of this size: U+0020 to U+007F, the box, then U+00A0 to U+00FF. */
constexpr int FONT_CELL_WIDTH = 8;
constexpr int FONT_HEIGHT = 12;

typedef struct Font Font;

/* The font keeps nothing of `sheet`. Returns nullptr when out of memory. */
Font *font_create(const Image *sheet);

/* Accepts nullptr. */
void font_free(Font *font);

/* In font pixels, with the one-pixel gap that follows each glyph. */
int font_width(const Font *font, const char *text);

/* `at` is the top left corner, and a font pixel is `scale` pixels wide. */
void font_draw(const Font *font, Scene *scene, ScreenPoint at, int scale, Colour colour,
               const char *text);

typedef struct {
    char text[256];
} FontLine;

/* Takes from `*text` the next line that fits in `width` font pixels. It breaks at a newline, or
 * else at a space, or else within a word. Returns false when no text is left:
 *
 *     for (FontLine line; font_wrap(font, &text, width, &line); at.y += FONT_HEIGHT * scale)
 *         font_draw(font, scene, at, scale, colour, line.text);
 */
bool font_wrap(const Font *font, const char **text, int width, FontLine *line);
