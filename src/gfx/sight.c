#include "gfx/sight.h"

#include <stdlib.h>
#include <string.h>

#include "gfx/brush.h"

void sight_free(Sight *sight)
{
    free(sight->spans);
}

static size_t columns_under(const Frame *frame, ScreenRect rect)
{
    return (size_t)(column_at(frame, rect.x + rect.w - 1) - column_at(frame, rect.x)) + 1;
}

/* The spans are a stack: each column's hidden rows, then each large draw's seen rows. */
static Span *push(Sight *sight, size_t count)
{
    if (sight->count + count > sight->capacity) {
        const size_t capacity = 2 * (sight->count + count);
        Span *spans = realloc(sight->spans, capacity * sizeof *spans);
        if (!spans)
            return NULL;
        sight->spans = spans;
        sight->capacity = capacity;
    }
    sight->count += count;
    return sight->spans + sight->count - count;
}

const Span *sight_next(Sight *sight, const Draw *draw, const Frame *frame)
{
    sight->count -= columns_under(frame, draw->shown);
    return sight->spans + sight->count;
}

static Span rows_of(ScreenRect rect)
{
    return (Span){rect.y, rect.y + rect.h};
}

/* Both if they touch, or else the taller, unless the new one is `preferred`. */
static Span hidden_with(Span hidden, Span solid, bool preferred)
{
    if (span_height(span_shared(hidden, solid)) >= 0)
        return span_joined(hidden, solid);
    return preferred || span_height(solid) > span_height(hidden) ? solid : hidden;
}

/* Only the ends can be cut off. */
static Span span_without(Span span, Span hidden)
{
    return (Span){hidden.top <= span.top ? int_max(span.top, hidden.bottom) : span.top,
                  hidden.bottom >= span.bottom ? int_min(span.bottom, hidden.top) : span.bottom};
}

/* A wall across the whole frame is most likely one row of a layer of tiles, with more to come. */
static inline void hide_behind(Span *hidden, const Frame *frame, ScreenRect wall)
{
    const int right = wall.x + wall.w;
    const int first = wall.x == 0 ? 0 : column_at(frame, wall.x + COLUMN_WIDTH - 1);
    const int end = column_at(frame, right == frame->width ? right + COLUMN_WIDTH - 1 : right);
    for (int column = first; column < end; column++)
        hidden[column] = hidden_with(hidden[column], rows_of(wall), wall.w == frame->width);
}

static bool keeps_opacity(const Draw *draw)
{
    return colour_alpha(draw->tint) == 255 && !draw->glow && draw->angle == 0;
}

static bool has_holes(const Draw *draw)
{
    return draw->image && draw->image->kind != IMAGE_OPAQUE;
}

/* The first row of the screen that shows the brush's `row`, or a later one. */
static int row_on_screen(const Brush *brush, int row)
{
    const Walk down = brush->down;
    if (brush->repeat)
        return down.origin + row * brush->repeat;
    const uint64_t position = (uint64_t)row << WALK_FRACTION_BITS;
    return down.origin + (int)((position + (down.step - 1) / 2) / down.step);
}

static inline Span span_on_screen(const Draw *draw, const Brush *brush, Span span)
{
    const int height = draw->image->height;
    if (draw->flip & FLIP_Y)
        span = (Span){height - span.bottom, height - span.top};
    return span_shared((Span){row_on_screen(brush, span.top), row_on_screen(brush, span.bottom)},
                       rows_of(draw->shown));
}

static int slice_at(const Draw *draw, const Brush *brush, int x)
{
    const int walked = walk_pixel(walk_position(brush->across, x));
    return (draw->flip & FLIP_X ? draw->image->width - 1 - walked : walked) / SLICE_WIDTH;
}

/* What the draw puts on the screen from `left` up to `right`. */
static Slice slice_on_screen(const Draw *draw, const Brush *brush, int left, int right)
{
    const int a = slice_at(draw, brush, int_max(left, draw->shown.x));
    const int b = slice_at(draw, brush, int_min(right, draw->shown.x + draw->shown.w) - 1);
    const Slice *slices = draw->image->slices;
    Slice all = slices[int_min(a, b)];
    for (int i = int_min(a, b) + 1; i <= int_max(a, b); i++)
        all = (Slice){span_joined(all.inked, slices[i].inked),
                      span_shared(all.solid, slices[i].solid)};
    return (Slice){span_on_screen(draw, brush, all.inked), span_on_screen(draw, brush, all.solid)};
}

static bool look_at(Sight *sight, const Draw *draw, const Frame *frame)
{
    const ScreenRect shown = draw->shown;
    const size_t count = columns_under(frame, shown);
    Span *seen = push(sight, count);
    if (!seen)
        return false;
    const int first = column_at(frame, shown.x);
    Span *hidden = sight->spans + first;
    if (!has_holes(draw) || draw->flip & FLIP_DIAGONAL) {
        for (size_t i = 0; i < count; i++)
            seen[i] = span_without(rows_of(shown), hidden[i]);
        return true;
    }
    const Brush brush = brush_from_draw(draw);
    for (int i = 0; i < (int)count; i++) {
        const int left = int_max(column_left(frame, first + i), 0);
        const int right = int_min(column_left(frame, first + i + 1), frame->width);
        const Slice slice = slice_on_screen(draw, &brush, left, right);
        seen[i] = span_without(slice.inked, hidden[i]);
        if (keeps_opacity(draw) && left >= shown.x && right <= shown.x + shown.w)
            hidden[i] = hidden_with(hidden[i], slice.solid, false);
    }
    return true;
}

bool sight_find(Sight *sight, const DrawList *list, const Draw *background, const Frame *frame)
{
    sight->count = 0;
    if (!push(sight, columns_under(frame, background->shown)))
        return false;
    memset(sight->spans, 0, sight->count * sizeof(Span));

    /* Opaque draws side by side make one wall, which also hides the columns that they share. */
    ScreenRect wall = {0};
    for (int i = list->count - 1; i >= 0; i--) {
        const Draw *draw = &list->items[i];
        const ScreenRect shown = draw->shown;
        if (draw_is_large(draw)) {
            hide_behind(sight->spans, frame, wall);
            if (!look_at(sight, draw, frame))
                return false;
        }
        if (has_holes(draw) || !keeps_opacity(draw))
            continue;
        if (shown.x + shown.w == wall.x && shown.y == wall.y && shown.h == wall.h) {
            wall.x = shown.x;
            wall.w += shown.w;
        } else {
            hide_behind(sight->spans, frame, wall);
            wall = shown;
        }
    }
    hide_behind(sight->spans, frame, wall);
    return look_at(sight, background, frame);
}
