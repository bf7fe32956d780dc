#include "level/maps/meaning/raster.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

constexpr int SAMPLES = 4; /* Along a cell's side. */

constexpr double THIN = 0.4; /* Cells: anything less high is a surface, not a block. */
/* The gradients between which a line is a slope. */
constexpr double GENTLE = 0.15;
constexpr double STEEP = 2;

static const uint8_t STRENGTHS[PAINT_COUNT] = {
    [TILE_WIND_RIGHT] = 1, [TILE_WIND_DOWN] = 1, [TILE_WIND_LEFT] = 1, [TILE_WIND_UP] = 1,
    [TILE_LEDGE] = 2,      [PAINT_PLATFORM] = 3, [PAINT_RAMP] = 4,     [TILE_SLOPE_UP] = 5,
    [TILE_SLOPE_DOWN] = 5, [TILE_GROUND] = 6,    [TILE_EARTH] = 7,     [TILE_SPIKES] = 8,
    [TILE_LADDER] = 9};

Raster raster_make(int width, int height)
{
    return (Raster){calloc((size_t)width, (size_t)height), width, height, 0};
}

static int nearest(double value)
{
    return map_floor(value + 0.5);
}

static bool spend(Raster *raster, int64_t work)
{
    raster->work += work;
    return raster->work <= RASTER_WORK_LIMIT;
}

static uint8_t painted_over(uint8_t cell, int paint)
{
    if (paint == PAINT_DANGER)
        return cell | RASTER_DANGER;
    const bool covers = STRENGTHS[paint] >= STRENGTHS[cell & ~RASTER_DANGER];
    return covers ? (uint8_t)(paint | (cell & RASTER_DANGER)) : cell;
}

static void fill(Raster *raster, Box box, int paint)
{
    const int left = int_max(box.x, 0);
    const int right = int_min(box.x + box.w, raster->width);
    const int bottom = int_min(box.y + box.h, raster->height);
    for (int y = int_max(box.y, 0); y < bottom && left < right && spend(raster, right - left); y++)
        for (uint8_t *cell = &raster->cells[y * raster->width + left];
             cell < &raster->cells[y * raster->width + right]; cell++)
            *cell = painted_over(*cell, paint);
}

void raster_paint_rect(Raster *raster, WorldRect rect, int paint)
{
    Box box = {nearest(rect.x), nearest(rect.y), 0, 0};
    box.w = nearest(rect.x + rect.w) - box.x;
    box.h = nearest(rect.y + rect.h) - box.y;
    if (box.w < 1 || (paint == TILE_LADDER && rect.w < 1.5)) {
        box.x = map_floor(rect.x + rect.w / 2);
        box.w = 1;
    }
    if (box.h < 1 && !(paint_is_solid(paint) && rect.h < THIN))
        box.y = map_floor(rect.y + rect.h / 2);
    box.h = paint == TILE_LEDGE && rect.h < 2 ? 1 : int_max(box.h, 1);
    fill(raster, box, paint);
}

/* A slope that the player can walk stands for solid paint under a slanting edge. */
static int slanted(int paint)
{
    return paint_is_solid(paint) && paint != TILE_LEDGE ? PAINT_RAMP : paint;
}

static void paint_segment(Raster *raster, WorldPoint a, WorldPoint b, int paint)
{
    const WorldRect rect = {fmin(a.x, b.x), fmin(a.y, b.y), fabs(b.x - a.x), fabs(b.y - a.y)};
    if (rect.h <= GENTLE * rect.w && rect.h < 1) {
        raster_paint_rect(raster, (WorldRect){rect.x, rect.y + rect.h / 2, rect.w, 0}, paint);
    } else if (rect.h > STEEP * rect.w) {
        /* A wall's outline is on a grid line; either side of it will do. */
        const int end = int_min(nearest(rect.y + rect.h), raster->height);
        for (int y = int_max(nearest(rect.y), 0); y < end && spend(raster, 1); y++) {
            const double x = a.x + (b.x - a.x) * (y + 0.5 - a.y) / (b.y - a.y);
            fill(raster, (Box){map_floor(x + (b.y > a.y ? -0.01 : 0.01)), y, 1, 1}, paint);
        }
    } else {
        const int end = int_min(nearest(rect.x + rect.w), raster->width);
        for (int x = int_max(nearest(rect.x), 0); x < end && spend(raster, 1); x++) {
            const int y = map_floor(a.y + (b.y - a.y) * (x + 0.5 - a.x) / (b.x - a.x) + THIN);
            fill(raster, (Box){x, y, 1, 1}, slanted(paint));
            if (slanted(paint) == PAINT_RAMP)
                fill(raster, (Box){x, y + 1, 1, 1}, TILE_GROUND);
        }
    }
}

/* How many of a cell's samples are inside a shape, and how many of those lie in two halves. */
typedef struct {
    int all, left, low;
} Cover;

static int paint_for_cover(Cover cover, int paint)
{
    constexpr int FULL = SAMPLES * SAMPLES;
    constexpr int LEANING = 3;
    const int lean = cover.all - 2 * cover.left;
    const bool sloping = slanted(paint) == PAINT_RAMP && 2 * cover.low > cover.all;
    if (sloping && abs(lean) >= LEANING && cover.all >= FULL * 3 / 8 && cover.all <= FULL * 3 / 4)
        return lean > 0 ? TILE_SLOPE_UP : TILE_SLOPE_DOWN;
    if (cover.all < FULL * 7 / 16)
        return TILE_AIR;
    return sloping && lean != 0 ? PAINT_RAMP : paint == PAINT_RAMP ? TILE_GROUND : paint;
}

/* Toggles the first sample to the right of each place where an edge crosses the height `y`. */
static void cross(const Shape *shape, double y, int left, int count, bool toggles[])
{
    memset(toggles, 0, (size_t)count + 1);
    WorldPoint a = shape->points[shape->count - 1];
    for (int i = 0; i < shape->count; a = shape->points[i++]) {
        const WorldPoint b = shape->points[i];
        if ((a.y <= y) != (b.y <= y)) {
            const double x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
            toggles[int_clamp(nearest((x - left) * SAMPLES), 0, count)] ^= true;
        }
    }
}

static bool paint_polygon(Raster *raster, const Shape *shape, WorldRect bounds, int paint)
{
    const int left = int_clamp(map_floor(bounds.x), 0, raster->width);
    const int width = int_clamp(map_floor(bounds.x + bounds.w) + 1, left, raster->width) - left;
    const int bottom = int_min(map_floor(bounds.y + bounds.h) + 1, raster->height);
    Cover *covers = malloc(((size_t)width + 1) * (sizeof *covers + SAMPLES));
    if (!covers)
        return false;
    bool *toggles = (bool *)(covers + width + 1);
    bool painted = false;
    const int64_t row_work = SAMPLES * (shape->count + (int64_t)width * SAMPLES);
    for (int y = int_max(map_floor(bounds.y), 0); y < bottom && spend(raster, row_work); y++) {
        memset(covers, 0, (size_t)width * sizeof *covers);
        for (int row = 0; row < SAMPLES; row++) {
            cross(shape, y + (row + 0.5) / SAMPLES, left, width * SAMPLES, toggles);
            bool inside = false;
            for (int i = 0; i < width * SAMPLES; i++) {
                inside ^= toggles[i];
                covers[i / SAMPLES].all += inside;
                covers[i / SAMPLES].left += inside && i % SAMPLES < SAMPLES / 2;
                covers[i / SAMPLES].low += inside && row >= SAMPLES / 2;
            }
        }
        for (int x = 0; x < width; x++) {
            const int cell = paint_for_cover(covers[x], paint);
            fill(raster, (Box){left + x, y, 1, 1}, cell);
            painted |= cell != TILE_AIR;
        }
    }
    free(covers);
    /* Too slight to fill a cell, but the low end of a gentle slope is meant to be. */
    if (!painted && (bounds.w > 1.5 || bounds.h > 0.75 || !paint_is_solid(paint)))
        raster_paint_rect(raster, bounds, paint);
    return true;
}

static bool fills_bounds(const Shape *shape, WorldRect bounds)
{
    double twice_area = 0;
    WorldPoint a = shape->points[shape->count - 1];
    for (int i = 0; i < shape->count; a = shape->points[i++])
        twice_area += (a.x - shape->points[i].x) * (a.y + shape->points[i].y - 2 * bounds.y);
    return fabs(twice_area) / 2 >= 0.95 * bounds.w * bounds.h;
}

bool raster_paint_shape(Raster *raster, const Shape *shape, int paint)
{
    if (!spend(raster, shape->count))
        return true;
    const WorldRect bounds = shape_bounds(shape);
    const WorldPoint first = shape->points[0];
    const WorldPoint last = shape->points[shape->count - 1];
    const bool closed = shape->count > 3 && hypot(first.x - last.x, first.y - last.y) < THIN;
    if (shape->kind == SHAPE_LINE && !closed) {
        for (int i = 1; i < shape->count; i++)
            paint_segment(raster, shape->points[i - 1], shape->points[i], paint);
    } else if (fills_bounds(shape, bounds)) {
        raster_paint_rect(raster, bounds, paint);
    } else {
        return paint_polygon(raster, shape, bounds, paint);
    }
    return true;
}

static bool is_block(const Raster *raster, int x, int y)
{
    const int paint = raster_at(raster, x, y);
    return paint_is_solid(paint) && paint != TILE_LEDGE;
}

static Tile settle_ramp(const Raster *raster, int x, int y)
{
    const bool left = is_block(raster, x - 1, y);
    const bool right = is_block(raster, x + 1, y);
    if (is_block(raster, x, y - 1) || left == right)
        return TILE_GROUND;
    return right ? TILE_SLOPE_UP : TILE_SLOPE_DOWN;
}

/* A zone across a pit spares the ground at its sides. One that lies on nothing but the ground's
 * surface says that those tiles are lava. */
static void settle_danger(Raster *raster, int y)
{
    uint8_t *row = &raster->cells[y * raster->width];
    for (int first = 0, end; first < raster->width; first = end + 1) {
        bool surface = true;
        for (end = first; end < raster->width && row[end] & RASTER_DANGER; end++) {
            const int above = raster_at(raster, end, y - 1);
            surface &= is_block(raster, end, y) && !paint_is_solid(above) && above != TILE_SPIKES;
        }
        for (int x = first; x < end; x++) {
            const int paint = raster_at(raster, x, y);
            const bool stays = !surface && (paint_is_solid(paint) || paint == TILE_LADDER);
            row[x] = (uint8_t)(stays ? paint : TILE_SPIKES);
        }
    }
}

bool raster_settle(Raster *raster)
{
    bool other_ground = false;
    for (int y = 0; y < raster->height; y++) {
        settle_danger(raster, y);
        other_ground |= memchr(&raster->cells[y * raster->width], TILE_GROUND,
                               (unsigned)raster->width) != nullptr;
    }
    for (int y = 0; y < raster->height; y++) {
        for (int x = 0; x < raster->width; x++) {
            uint8_t *cell = &raster->cells[y * raster->width + x];
            if (*cell == PAINT_RAMP)
                *cell = (uint8_t)settle_ramp(raster, x, y);
            else if (*cell == PAINT_PLATFORM)
                *cell = other_ground && !is_block(raster, x, y - 1) && !is_block(raster, x, y + 1)
                            ? TILE_LEDGE
                            : TILE_GROUND;
        }
    }
    return other_ground;
}
