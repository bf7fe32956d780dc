#include "gfx/font.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

constexpr int SHEET_COLUMNS = 16;
constexpr int ASCII_FIRST = 0x20;
constexpr int MISSING = 0x7f;
constexpr int LATIN_FIRST = 0xa0;
constexpr int BLOCK_LENGTH = 96; /* Of each of the two. */
constexpr int GLYPH_COUNT = 2 * BLOCK_LENGTH;
constexpr int GLYPH_GAP = 1;
constexpr int SPACE_WIDTH = 3;

typedef struct {
    Image *image;
    int advance;
} Glyph;

struct Font {
    Glyph glyphs[GLYPH_COUNT];
};

/* Up to the last column with any ink, in the cell at (x, y). */
static int inked_width(const Image *sheet, int x, int y)
{
    for (int width = FONT_CELL_WIDTH; width > 0; width--)
        for (int row = 0; row < FONT_HEIGHT; row++)
            if (colour_alpha(image_pixel(sheet, x + width - 1, y + row)))
                return width;
    return 0;
}

Font *font_create(const Image *sheet)
{
    Font *font = calloc(1, sizeof *font);
    for (int i = 0; font && i < GLYPH_COUNT; i++) {
        const int x = i % SHEET_COLUMNS * FONT_CELL_WIDTH;
        const int y = i / SHEET_COLUMNS * FONT_HEIGHT;
        const int width = inked_width(sheet, x, y);
        font->glyphs[i] = (Glyph){image_cut(sheet, x, y, width, FONT_HEIGHT),
                                  width ? width + GLYPH_GAP : SPACE_WIDTH};
        if (!font->glyphs[i].image) {
            font_free(font);
            return nullptr;
        }
    }
    return font;
}

void font_free(Font *font)
{
    for (int i = 0; font && i < GLYPH_COUNT; i++)
        image_free(font->glyphs[i].image);
    free(font);
}

static Glyph next_glyph(const Font *font, const char **text)
{
    const unsigned character = text_next_character(text);
    if (character - LATIN_FIRST < BLOCK_LENGTH)
        return font->glyphs[character - LATIN_FIRST + BLOCK_LENGTH];
    const bool ascii = character - ASCII_FIRST < BLOCK_LENGTH;
    return font->glyphs[(ascii ? character : MISSING) - ASCII_FIRST];
}

int font_width(const Font *font, const char *text)
{
    int width = 0;
    while (*text)
        width += next_glyph(font, &text).advance;
    return width;
}

void font_draw(const Font *font, Scene *scene, ScreenPoint at, int scale, Colour colour,
               const char *text)
{
    if (colour_alpha(colour) == 0)
        return; /* As a tint, 0 would mean white. */
    while (*text) {
        const Glyph glyph = next_glyph(font, &text);
        const ScreenRect to = {at.x, at.y, image_width(glyph.image) * scale, FONT_HEIGHT * scale};
        scene_draw(scene, glyph.image, to, (Style){.tint = colour});
        at.x += glyph.advance * scale;
    }
}

/* Where the line that starts at `text` ends. It keeps at least one character, however narrow. */
static const char *line_end(const Font *font, const char *text, int width, ptrdiff_t most_bytes)
{
    const char *space = nullptr;
    const char *end = text;
    for (const char *next = text; *end && *end != '\n'; end = next) {
        if (*end == ' ' && end > text && end[-1] != ' ')
            space = end;
        width -= next_glyph(font, &next).advance;
        if (end > text && (width < 0 || next - text > most_bytes))
            return space ? space : end;
    }
    return end;
}

bool font_wrap(const Font *font, const char **text, int width, FontLine *line)
{
    const char *start = *text;
    if (!*start)
        return false;
    const char *end = line_end(font, start, width, sizeof line->text - 1);
    memcpy(line->text, start, (size_t)(end - start));
    line->text[end - start] = '\0';
    end += strspn(end, " ");
    *text = end + (*end == '\n');
    return true;
}
