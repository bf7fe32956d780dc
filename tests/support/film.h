/* Plays a level with a camera on it, and keeps account of what the camera does. */
#pragma once

#include "camera/measure.h"
#include "support/play.h"

/* A rectangle of one glyph, in cells. A list of them ends with a zeroed one. */
typedef struct {
    char glyph;
    int x, y, w, h;
} Patch;

#define PATCHES(...) ((const Patch[]){__VA_ARGS__, {}})

constexpr int SET_WIDTH = 200;
constexpr int SET_HEIGHT = 100;
constexpr int SET_FLOOR = 50;

/* The player stands at column 100 on ground that fills the lower half of the set. */
#define FLAT {'#', 0, SET_FLOOR, SET_WIDTH, SET_FLOOR}, {'P', 100, SET_FLOOR - 1, 1, 1}

typedef struct {
    Level level;
    World world;
    Camera camera;
    Measure measure;                /* These three start afresh at each film_take. */
    double travel[DIRECTION_COUNT]; /* Of the view's centre. */
    double least[DIRECTION_COUNT];  /* Room on each side of the player. */
} Film;

/* A level of SET_WIDTH by SET_HEIGHT cells of air, with the patches laid on it in order. */
Film film_open(const char *header, const Patch patches[], CameraOptions options);
Film film_of_level(Level level, CameraOptions options);
Film film_of_file(const char *path, CameraOptions options);
void film_close(Film *film);

void film_step(Film *film, Input input);

/* Plays keys such as "right:60 idle:30". A take also starts the account afresh. */
void film_play(Film *film, const char *keys);
void film_take(Film *film, const char *keys);

static inline double film_centre(const Film *film, Axis axis)
{
    return film->camera.now.pose.centre[axis];
}

/* The view's centre minus the player's. */
static inline double film_lead(const Film *film, Axis axis)
{
    return film_centre(film, axis) - on_axis(film->camera.now.player, axis);
}

static inline double film_zoom(const Film *film)
{
    return film->camera.now.pose.zoom;
}

static inline double film_room(const Film *film, Direction side)
{
    return measure_room(&film->camera, &film->level, &film->world, side);
}

static inline double film_moved(const Film *film, Axis axis)
{
    return axis == AXIS_X ? film->travel[TOWARD_LEFT] + film->travel[TOWARD_RIGHT]
                          : film->travel[TOWARD_UP] + film->travel[TOWARD_DOWN];
}

/* Whether the view holds the middle of the cell. */
bool film_shows(const Film *film, Cell cell);

#define assert_near(value, expected, tolerance) \
    assert_between(value, (expected) - (tolerance), (expected) + (tolerance))
