#include "gfx/cull.h"

#include <stdlib.h>
#include <string.h>

#include "gfx/brush.h"

void cull_free(Cull *cull)
{
    free(cull->spans);
}

static size_t columns_under(const Frame *frame, ScreenRect rect)
{
    return (size_t)(column_at(frame, rect.x + rect.w - 1) - column_at(frame, rect.x)) + 1;
}

/* The spans are a stack: each column's hidden rows, then each large draw's seen rows. */
static Rows *push(Cull *cull, size_t count)
{
    if (cull->count + count > cull->capacity) {
        const size_t capacity = 2 * (cull->count + count);
        Rows *spans = realloc(cull->spans, capacity * sizeof *spans);
        if (!spans)
            return NULL;
        cull->spans = spans;
        cull->capacity = capacity;
    }
    cull->count += count;
    return cull->spans + cull->count - count;
}

const Rows *cull_next(Cull *cull, const Draw *draw, const Frame *frame)
{
    cull->count -= columns_under(frame, draw->shown);
    return cull->spans + cull->count;
}

static Rows rows_of(ScreenRect rect)
{
    return (Rows){rect.y, rect.y + rect.h};
}

/* Both if they touch, or else the taller, unless the new one is `preferred`. */
static Rows hidden_with(Rows hidden, Rows solid, bool preferred)
{
    if (rows_count(rows_shared(hidden, solid)) >= 0)
        return rows_joined(hidden, solid);
    return preferred || rows_count(solid) > rows_count(hidden) ? solid : hidden;
}

/* Only the ends can be cut off. */
static Rows rows_without(Rows span, Rows hidden)
{
    return (Rows){hidden.top <= span.top ? int_max(span.top, hidden.bottom) : span.top,
                  hidden.bottom >= span.bottom ? int_min(span.bottom, hidden.top) : span.bottom};
}

/* A wall across the whole frame is most likely one row of a layer of tiles, with more to come. */
static inline void hide_behind(Rows *hidden, const Frame *frame, ScreenRect wall)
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

/* The first row of `shown` that has the brush's `row` or a later one, or else the row below. */
static int row_on_screen(const Brush *brush, ScreenRect shown, int row)
{
    const Walk down = brush->down;
    const uint64_t position = (uint64_t)row << WALK_FRACTION_BITS;
    const int64_t y =
        down.origin + (brush->repeat ? (int64_t)row * brush->repeat
                                     : (int64_t)((position + (down.step - 1) / 2) / down.step));
    return y > shown.y + shown.h ? shown.y + shown.h : int_max((int)y, shown.y);
}

static inline Rows rows_on_screen(const Draw *draw, const Brush *brush, Rows span)
{
    const int height = draw->image->height;
    if (draw->flip & FLIP_Y)
        span = (Rows){height - span.bottom, height - span.top};
    return (Rows){row_on_screen(brush, draw->shown, span.top),
                  row_on_screen(brush, draw->shown, span.bottom)};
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
        all = (Slice){rows_joined(all.inked, slices[i].inked),
                      rows_shared(all.solid, slices[i].solid)};
    return (Slice){rows_on_screen(draw, brush, all.inked), rows_on_screen(draw, brush, all.solid)};
}

static bool look_at(Cull *cull, const Draw *draw, const Frame *frame)
{
    const ScreenRect shown = draw->shown;
    const size_t count = columns_under(frame, shown);
    Rows *seen = push(cull, count);
    if (!seen)
        return false;
    const int first = column_at(frame, shown.x);
    Rows *hidden = cull->spans + first;
    if (!has_holes(draw) || draw->flip & FLIP_DIAGONAL) {
        for (size_t i = 0; i < count; i++)
            seen[i] = rows_without(rows_of(shown), hidden[i]);
        return true;
    }
    const Brush brush = brush_from_draw(draw);
    for (int i = 0; i < (int)count; i++) {
        const int left = int_max(column_left(frame, first + i), 0);
        const int right = int_min(column_left(frame, first + i + 1), frame->width);
        const Slice slice = slice_on_screen(draw, &brush, left, right);
        seen[i] = rows_without(slice.inked, hidden[i]);
        if (keeps_opacity(draw) && left >= shown.x && right <= shown.x + shown.w)
            hidden[i] = hidden_with(hidden[i], slice.solid, false);
    }
    return true;
}

bool cull_find(Cull *cull, const DrawList *list, const Draw *background, const Frame *frame)
{
    cull->count = 0;
    if (!push(cull, columns_under(frame, background->shown)))
        return false;
    memset(cull->spans, 0, cull->count * sizeof(Rows));

    /* Opaque draws side by side make one wall, which also hides the columns that they share. */
    ScreenRect wall = {0};
    for (int i = list->count - 1; i >= 0; i--) {
        const Draw *draw = &list->items[i];
        const ScreenRect shown = draw->shown;
        if (draw_is_large(draw)) {
            hide_behind(cull->spans, frame, wall);
            if (!look_at(cull, draw, frame))
                return false;
        }
        if (has_holes(draw) || !keeps_opacity(draw))
            continue;
        if (shown.x + shown.w == wall.x && shown.y == wall.y && shown.h == wall.h) {
            wall.x = shown.x;
            wall.w += shown.w;
        } else {
            hide_behind(cull->spans, frame, wall);
            wall = shown;
        }
    }
    hide_behind(cull->spans, frame, wall);
    return look_at(cull, background, frame);
}
