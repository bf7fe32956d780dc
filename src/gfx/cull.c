#include "gfx/cull.h"

#include <stdlib.h>

#include "gfx/brush.h"

/* A draw that is wider than either of these is large. */
constexpr int SMALL_ART_WIDTH = 32;
constexpr int SMALL_DRAW_WIDTH = 256;

void cull_free(Cull *cull)
{
    cover_free(&cull->cover);
    free(cull->patches);
}

static bool make_room(Cull *cull, size_t count)
{
    if (cull->count + count <= cull->capacity)
        return true;
    const size_t capacity = 2 * (cull->count + count);
    Patch *patches = realloc(cull->patches, capacity * sizeof *patches);
    if (!patches)
        return false;
    cull->patches = patches;
    cull->capacity = capacity;
    return true;
}

static int slice_at(const Draw *draw, const Brush *brush, int x)
{
    const int walked = walk_pixel(walk_position(brush->across, x));
    return (draw->flip & FLIP_X ? draw->image->width - 1 - walked : walked) / SLICE_WIDTH;
}

/* What the draw puts on the screen from `left` up to `right`. */
static Slice slice_on_screen(const Draw *draw, const Brush *brush, int left, int right)
{
    const int a = slice_at(draw, brush, left);
    const int b = slice_at(draw, brush, right - 1);
    const Slice *slices = draw->image->slices;
    Slice all = slices[int_min(a, b)];
    for (int i = int_min(a, b) + 1; i <= int_max(a, b); i++)
        all = (Slice){rows_joined(all.inked, slices[i].inked),
                      rows_shared(all.solid, slices[i].solid)};
    const Rows shown = {draw->shown.y, draw->shown.y + draw->shown.h};
    return (Slice){rows_on_screen(draw, brush, all.inked, shown),
                   rows_on_screen(draw, brush, all.solid, shown)};
}

/* Adds what shows of a large draw, column by column, and leaves room for `spare` more patches. */
static bool look_at(Cull *cull, const Draw *draw, size_t spare)
{
    const ScreenRect shown = draw->shown;
    const Brush brush = brush_from_draw(draw);
    const bool sliced = draw->image && draw->mix != MIX_COPY && !(draw->flip & FLIP_DIAGONAL);
    const bool hides = colour_alpha(draw->tint) == 255 && !draw->glow;
    for (int left = shown.x, right; left < shown.x + shown.w; left = right) {
        right = int_min(cover_column_end(&cull->cover, left), shown.x + shown.w);
        const Slice slice = sliced ? slice_on_screen(draw, &brush, left, right)
                                   : (Slice){.inked = {shown.y, shown.y + shown.h}};
        for (Rows rest = slice.inked; rows_count(rest) > 0;) {
            const Rows open = cover_first_open(&cull->cover, left, rest);
            if (rows_count(open) == 0)
                break;
            if (!make_room(cull, spare + 1))
                return false;
            cull->patches[cull->count++] =
                (Patch){draw, {left, open.top, right - left, rows_count(open)}};
            rest.top = open.bottom;
        }
        if (hides && rows_count(slice.solid) > 0)
            cover_hide(&cull->cover,
                       (ScreenRect){left, slice.solid.top, right - left, rows_count(slice.solid)});
    }
    return true;
}

/* Small draws hide large ones, but are painted whole: that costs less than finding what hides
 * them. */
static bool is_large(const Draw *draw)
{
    return (draw->shown.w > SMALL_DRAW_WIDTH ||
            (draw->image && draw->image->width > SMALL_ART_WIDTH)) &&
           draw->mix != MIX_TURNED;
}

/* Opaque draws side by side make one wall, which also hides the columns that they share. */
static ScreenRect wall_with(Cover *cover, ScreenRect wall, ScreenRect opaque)
{
    if (opaque.x + opaque.w == wall.x && opaque.y == wall.y && opaque.h == wall.h)
        opaque.w += wall.w;
    else
        cover_hide(cover, wall);
    return opaque;
}

bool cull_find(Cull *cull, const DrawList *list, const Draw *background, const Frame *frame)
{
    cull->count = 0;
    if (!cover_begin(&cull->cover, frame) || !make_room(cull, (size_t)list->count))
        return false;
    ScreenRect wall = {};
    for (int i = list->count - 1; i >= 0; i--) {
        const Draw *draw = &list->items[i];
        if (is_large(draw)) {
            cover_hide(&cull->cover, wall);
            if (!look_at(cull, draw, (size_t)i))
                return false;
        } else {
            cull->patches[cull->count++] = (Patch){draw, draw->shown};
        }
        if (draw->mix == MIX_COPY)
            wall = wall_with(&cull->cover, wall, draw->shown);
    }
    cover_hide(&cull->cover, wall);
    return look_at(cull, background, 0);
}
