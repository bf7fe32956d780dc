#include "view/backdrop.h"

#include <math.h>

#include "base/random.h"

constexpr int LAYER_COUNT = 3;
constexpr int LAYER_FRAME_TICKS = 15;

typedef struct {
    double parallax[LAYER_COUNT]; /* Far, middle, near. */
    bool horizon;                 /* The layers stand on a horizon rather than repeat downward. */
    int motes;                    /* Of weather, in a view. */
    WorldPoint wind;              /* Their velocity. */
    double wander;                /* How far they stray from it. */
} Climate;

static const Climate CLIMATES[THEME_COUNT] = {
    [THEME_MEADOW] = {{0.08, 0.2, 0.4}, true, 14, {0.05, -0.03}, 14},
    [THEME_CAVES] = {{0.12, 0.28, 0.5}, false, 16, {0.02, -0.12}, 8},
    [THEME_CLIFFS] = {{0.06, 0.18, 0.38}, true, 12, {-1.1, 0.25}, 10},
    [THEME_TOWER] = {{0.15, 0.3, 0.5}, false, 16, {0.04, 0.1}, 6},
    [THEME_CLASSIC] = {.parallax = {0, 0, 1}},
};

/* How far a layer with a parallax of 1 would sink between a level's bottom and its top. */
constexpr double HORIZON_TRAVEL = 75;

/* At a level's bottom the layers are raised by this much, to show above its floor. */
constexpr double HORIZON_LIFT = 14;

/* Each hour is this much farther along the backdrop, so that no two start with one skyline. */
constexpr double HOUR_JOURNEY = 1700;

static void draw_layer(Canvas canvas, const Image *image, double parallax, bool horizon, int height)
{
    /* What is far away does not come closer when the camera zooms. */
    if (parallax < 1)
        canvas.lens.zoom = 1;
    const double climb = int_max(height - VIEW_HEIGHT, 1);
    canvas.parallax =
        (Parallax){parallax, horizon ? parallax * fmin(HORIZON_TRAVEL / climb, 0.5) : parallax};
    const Box seen = canvas_visible(&canvas, 0);
    const int w = image_width(image);
    const int h = image_height(image);

    const double top =
        horizon ? round(climb * canvas.parallax.y) - HORIZON_LIFT : floor_div(seen.y, h) * h;
    const int rows = horizon ? 1 : (seen.y + seen.h - (int)top + h - 1) / h;
    for (int row = 0; row < rows; row++)
        for (int x = floor_div(seen.x, w) * w; x < seen.x + seen.w; x += w)
            canvas_draw(&canvas, image, (WorldPoint){x, top + row * h}, (Style){});
    if (horizon && top + h < seen.y + seen.h)
        canvas_fill(&canvas, (WorldRect){seen.x, top + h, seen.w, seen.y + seen.h - top - h},
                    image_pixel(image, 0, h - 1));
}

void backdrop_draw(const Canvas *canvas, const ThemeArt *art, int height, int age)
{
    const Canvas screen = canvas_on_screen(canvas->scene, canvas->art, (int)canvas->lens.scale);
    canvas_draw(&screen, theme_frame(art, PART_SKY, 0), (WorldPoint){0, 0}, (Style){});
    const Climate *climate = &CLIMATES[art->theme];
    Canvas land = *canvas;
    land.lens.centre.x += (art->hour - 1) * HOUR_JOURNEY;
    for (unsigned layer = 0; layer < LAYER_COUNT; layer++)
        draw_layer(land, theme_frame(art, PART_FAR + layer, age / LAYER_FRAME_TICKS),
                   climate->parallax[layer], climate->horizon, height);
}

/* `value`, moved by whole spans to lie between `low` and `low + span`. */
static double wrapped(double value, double low, double span)
{
    return value - floor((value - low) / span) * span;
}

void weather_draw(const Canvas *canvas, const ThemeArt *art, double time)
{
    constexpr int MARGIN = 8;
    constexpr int FRAME_TICKS = 12;
    const Climate *climate = &CLIMATES[art->theme];
    Canvas layer = *canvas;
    layer.lens.zoom = 1;
    Random random = {art->theme};
    for (int mote = 0; mote < climate->motes; mote++) {
        const double nearness = random_real(&random, 0.7, 1.3);
        const double turn = random_real(&random, 0, 100) + time * random_real(&random, 0.01, 0.025);
        const double x = random_real(&random, 0, 2 * VIEW_WIDTH) +
                         time * climate->wind.x * nearness + climate->wander * sin(turn);
        const double y = random_real(&random, 0, 2 * VIEW_HEIGHT) +
                         time * climate->wind.y * nearness + climate->wander * cos(1.3 * turn);
        layer.parallax = (Parallax){nearness, nearness};
        const Box seen = canvas_visible(&layer, MARGIN);
        canvas_centre(&layer, theme_frame(art, PART_WEATHER, (int)time / FRAME_TICKS + mote),
                      (WorldPoint){wrapped(x, seen.x, VIEW_WIDTH + 2 * MARGIN),
                                   wrapped(y, seen.y, VIEW_HEIGHT + 2 * MARGIN)},
                      (Style){});
    }
}
