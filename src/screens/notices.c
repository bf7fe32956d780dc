#include "screens/notices.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "screens/widgets.h"

constexpr int WARNING_TICKS = 8 * TICKS_PER_SECOND;
constexpr int REMARK_TICKS = 100;
constexpr int REMARK_TOP = 24;
constexpr int MARGIN = 6;
constexpr int LINE = 10;
constexpr int TEXT_WIDTH = VIEW_WIDTH - 4 * MARGIN;

bool notices_warn(Notices *notices, const Error *error)
{
    for (int i = 0; i < notices->count; i++)
        if (!strcmp(notices->warnings[i].text, error->text))
            return false;
    notices->count = int_min(notices->count + 1, WARNING_LIMIT);
    notices->warnings[notices->count - 1] = *error;
    return true;
}

void notices_remark(Notices *notices, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notices->remark, sizeof notices->remark, format, arguments);
    va_end(arguments);
    notices->remark_ticks = REMARK_TICKS;
}

bool notices_tick(Notices *notices)
{
    notices->remark_ticks = int_max(notices->remark_ticks - 1, 0);
    if (notices->count > 0 && ++notices->age == WARNING_TICKS) {
        notices->age = 0;
        notices->count--;
        memmove(notices->warnings, notices->warnings + 1, (size_t)notices->count * sizeof(Error));
    }
    return notices->count > 0 || notices->remark_ticks > 0;
}

static int warning_height(const Font *font, const char *text)
{
    int height = MARGIN + FONT_HEIGHT - LINE;
    for (FontLine line; font_wrap(font, &text, TEXT_WIDTH, &line);)
        height += LINE;
    return height;
}

void warning_draw(const Canvas *canvas, double bottom, const char *text)
{
    const int height = warning_height(canvas->art->font, text);
    const WorldRect box = {MARGIN, bottom - height, VIEW_WIDTH - 2 * MARGIN, height};
    plate_draw(canvas, (WorldRect){box.x - 1, box.y - 1, box.w + 2, box.h + 2}, COLOUR_CORAL);
    plate_draw(canvas, box, COLOUR_INK);
    WorldPoint at = {box.x + MARGIN, box.y + MARGIN / 2.0};
    for (FontLine line; font_wrap(canvas->art->font, &text, TEXT_WIDTH, &line); at.y += LINE)
        ui_text(canvas, at, ALIGN_LEFT, COLOUR_CREAM, line.text);
}

void notices_draw(const Notices *notices, const Canvas *canvas)
{
    if (notices->remark_ticks > 0)
        tag_draw(canvas, REMARK_TOP, COLOUR_GOLD, notices->remark);
    if (notices->count > 0)
        warning_draw(canvas, VIEW_HEIGHT - 1, notices->warnings[0].text);
}
