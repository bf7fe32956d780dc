#include "support/film.h"

#include <stdio.h>

#include "level/load.h"
#include "sim/script.h"
#include "support/test.h"

static void begin_take(Film *film)
{
    /* The motion carries over, or a take's first tick would count as a jolt. */
    const Measure last = film->measure;
    film->measure = measure_begin();
    memcpy(film->measure.speed, last.speed, sizeof last.speed);
    memcpy(film->measure.acceleration, last.acceleration, sizeof last.acceleration);
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        film->travel[side] = 0;
        film->least[side] = INFINITY;
    }
}

Film film_of_level(Level level, CameraOptions options)
{
    Film film = {.level = level};
    world_start(&film.world, &film.level, STANDARD_RULES);
    camera_start(&film.camera, &film.level, &film.world, options);
    begin_take(&film);
    return film;
}

Film film_of_file(const char *path, CameraOptions options)
{
    Level level;
    Error error;
    if (!level_load(&level, path, (LoadOptions){}, &error))
        fail_msg("%s", error.text);
    return film_of_level(level, options);
}

Film film_open(const char *header, const Patch patches[], CameraOptions options)
{
    constexpr int HEADER_SIZE = 1024;
    constexpr int ROW = SET_WIDTH + 1;
    char text[HEADER_SIZE + ROW * SET_HEIGHT] = "";
    char *grid = text + snprintf(text, HEADER_SIZE, "name: Set\n%s\n---\n", header);
    for (int i = 0; i < ROW * SET_HEIGHT; i++)
        grid[i] = i % ROW == SET_WIDTH ? '\n' : '.';
    for (const Patch *patch = patches; patch->glyph; patch++)
        for (int y = patch->y; y < patch->y + patch->h; y++)
            memset(grid + y * ROW + patch->x, patch->glyph, (size_t)patch->w);
    return film_of_level(level_from_text(text), options);
}

void film_close(Film *film)
{
    level_free(&film->level);
}

void film_step(Film *film, Input input)
{
    world_step(&film->world, &film->level, input);
    camera_step(&film->camera, &film->level, &film->world);
    measure_tick(&film->measure, &film->camera, &film->level, &film->world);
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        film->travel[side] +=
            fmax(0, film->measure.speed[direction_axis(side)] * direction_sign(side));
        film->least[side] = fmin(film->least[side], film_room(film, side));
    }
}

void film_play(Film *film, const char *keys)
{
    Script script = {};
    Error error;
    if (!script_parse(&script, keys, &error))
        fail_msg("%s", error.text);
    for (int tick = 0; tick < script_ticks(&script); tick++)
        film_step(film, script_input(&script, tick));
    script_free(&script);
}

void film_take(Film *film, const char *keys)
{
    begin_take(film);
    film_play(film, keys);
}

bool film_shows(const Film *film, Cell cell)
{
    const Point middle = box_centre(level_cell_box(&film->level, cell));
    return fabs(middle.x - film_centre(film, AXIS_X)) < half_view(AXIS_X, film_zoom(film)) &&
           fabs(middle.y - film_centre(film, AXIS_Y)) < half_view(AXIS_Y, film_zoom(film));
}
