#include "view/gloom.h"

#include <math.h>

#include "view/terrain.h"

constexpr int FRAME_TICKS = 7;
constexpr int WISPS = 6; /* They reach this far past the edge that hurts. */
constexpr int EYE_SPACING = 44;
constexpr int EYE_RANKS = 3;
constexpr int EYE_DEPTH = 22; /* Of the first rank, behind the edge. */
constexpr int BLINK_TICKS = 4;
constexpr int STARE_TICKS = 150;
constexpr int SHADOW_BANDS = 5;
constexpr int SHADOW_BAND_DEPTH = 7;
constexpr int SHADOW_ALPHA = 40; /* Of the faintest band. */
/* How far outside the view it can be and still cast a shadow into it. */
constexpr int SHADOW_RANGE = 120;

constexpr Colour INNER_TINT = 0xff9090b0;

/* The view as the gloom meets it. Distances `along` grow the way that it travels. */
typedef struct {
    const Canvas *canvas;
    Direction way;
    double rear;        /* Along, of the side of the view that it comes from. */
    int first, breadth; /* Across. */
} Course;

static WorldRect course_rect(const Course *course, double along, double depth, double across,
                             double breadth)
{
    const Point step = direction_step(course->way);
    const double low = step.x + step.y > 0 ? along : -along - depth;
    return step.x ? (WorldRect){low, across, depth, breadth}
                  : (WorldRect){across, low, breadth, depth};
}

static void fill_between(const Course *course, double from, double to, Colour colour)
{
    if (from < to)
        canvas_fill(course->canvas,
                    course_rect(course, from, to - from, course->first, course->breadth), colour);
}

/* From 1, when it is in view, down to 0 and below, when it is too far off to show at all. */
static double nearness(const Course *course, double edge)
{
    return 1 - fmax(course->rear - edge, 0) / SHADOW_RANGE;
}

/* It goes before the gloom, and creeps in at the side of the view while that is still unseen. */
static void draw_shadow(const Course *course, double edge, int age)
{
    const double depth = nearness(course, edge) * SHADOW_BAND_DEPTH * (1 + 0.15 * sin(age / 9.0));
    const double from = fmax(edge, course->rear);
    for (int band = 0; band < SHADOW_BANDS && depth > 0; band++)
        fill_between(course, band ? from + band * depth : course->rear, from + (band + 1) * depth,
                     colour_with_alpha(COLOUR_INK, SHADOW_ALPHA * (unsigned)(SHADOW_BANDS - band)));
}

/* Two rows of billows, which roll past each other. */
static void draw_billows(const Course *course, double edge, int age)
{
    const Art *art = course->canvas->art;
    const int size = image_width(art_frame(art, SPRITE_GLOOM, 0));
    fill_between(course, course->rear, edge + WISPS - size, COLOUR_INK);
    for (int row = 0; row < 2; row++) {
        const double along = edge + WISPS - size - row * size / 3.0;
        const double roll = fmod(age * (row ? 0.2 : -0.13), size);
        for (int i = floor_div(course->first, size) - 1;
             (i - 1) * size < course->first + course->breadth; i++)
            canvas_stretch(course->canvas,
                           art_frame(art, SPRITE_GLOOM, age / FRAME_TICKS + 2 * row),
                           course_rect(course, along, size, i * size + roll, size),
                           (Style){.flip = flip_toward(TOWARD_RIGHT, course->way),
                                   .tint = row ? INNER_TINT : 0});
    }
}

/* Each pair stays upright, and has its own place and its own time to blink. */
static void draw_eyes(const Course *course, double edge, int age)
{
    static const int BLINK[] = {1, 2, 3, 3, 2, 1};
    /* They peer out of its shadow, which alone would not show against dark rock. */
    const double front = fmax(edge, course->rear + 2 * EYE_DEPTH * nearness(course, edge));
    const CellRange pairs = {
        {floor_div(course->first, EYE_SPACING) - 1, 0},
        {floor_div(course->first + course->breadth, EYE_SPACING), EYE_RANKS - 1}};
    FOR_EACH_CELL (pair, pairs) {
        const int luck = cell_luck(pair);
        const int beat = (age + luck) % (STARE_TICKS + luck % STARE_TICKS) / BLINK_TICKS;
        const double along = front - EYE_DEPTH - pair.y * EYE_SPACING - luck % (EYE_SPACING / 2) +
                             2 * sin((age + luck) / 25.0);
        const int across = pair.x * EYE_SPACING + luck / 64 % (EYE_SPACING * 2 / 3);
        const WorldRect at = course_rect(course, along, 0, across, 0);
        canvas_centre(course->canvas,
                      art_frame(course->canvas->art, SPRITE_GLOOM_EYES,
                                beat < COUNT_OF(BLINK) ? BLINK[beat] : luck / 8 % 2),
                      (WorldPoint){at.x, at.y}, (Style){});
    }
}

void gloom_draw(const Canvas *canvas, Direction way, double edge, int age)
{
    const Point step = direction_step(way);
    const int sign = step.x + step.y;
    const Box seen = canvas_visible(canvas, 0);
    const Box turned = step.x ? seen : (Box){seen.y, seen.x, seen.h, seen.w};
    const Course course = {canvas, way, sign > 0 ? turned.x : -turned.x - turned.w, turned.y,
                           turned.h};
    draw_shadow(&course, sign * edge, age);
    draw_billows(&course, sign * edge, age);
    draw_eyes(&course, sign * edge, age);
}
