#include "screens/diorama.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "view/backdrop.h"
#include "view/props.h"

constexpr int HOP_TICKS = 18;
constexpr int LAND_TICKS = 6;
constexpr int FRAME_TICKS = 6;
constexpr int STEP_WIDTH = 48;
constexpr int FLAME_HEIGHT = 36;
constexpr int LANDMARK_X = 22;
constexpr int SWAY_TICKS = 14;
constexpr int SWAY_FRAMES = 4;

constexpr double HOP_HEIGHT = 26;
constexpr double DRIFT = 0.25; /* Of the backdrop, in units a tick. */
constexpr Burst DUST = {SPRITE_DUST, 4, 16, {4, 0}, {0, -0.2}, {0.5, 0.1}, 0};

/* No one plays these, and their things are not drawn: a checkpoint only keeps the theme's trees
 * from growing where a menu or a beacon stands. */
static const char VALLEY[] = "P\n.\n.\n.\n.\n.\n.\n"
                             "..................C.\n"
                             ".C..C.........../###\n"
                             "#####\\.C.C.C.C./####\n"
                             "####################\n"
                             "####################\n";

static const char TRAIL[] = "P\n.\n.\n.\n.\n"
                            "........C.....C..C..\n"
                            "..C..C.###.C.#######\n"
                            "####################\n"
                            "####################\n"
                            "####################\n"
                            "####################\n"
                            "####################\n";

bool diorama_open(Diorama *diorama, Game *game, DioramaShape shape, Theme theme, int hour)
{
    char text[256];
    snprintf(text, sizeof text, "%s", shape == DIORAMA_VALLEY ? VALLEY : TRAIL);
    LevelFile file = {.path = "diorama.lvl", .bytes = {text, strlen(text)}};
    Error error;
    *diorama = (Diorama){.shape = shape, .hop_age = HOP_TICKS + LAND_TICKS};
    if (!game_check(game, level_parse(&diorama->level, &file, &error), &error)) {
        diorama->level = (Level){};
        return false;
    }
    diorama->level.theme = theme;
    world_start(&diorama->world, &diorama->level, STANDARD_RULES);
    return game_check(game, theme_art_load(&diorama->art, game->art, theme, hour, &error), &error);
}

void diorama_free(Diorama *diorama)
{
    level_free(&diorama->level);
    theme_art_free(&diorama->art);
}

WorldPoint diorama_ground(const Diorama *diorama, double x)
{
    const Level *level = &diorama->level;
    Cell cell = {int_clamp((int)x / FULL_CELL, 0, level->width - 1), 0};
    while (cell.y < level->height && level_tile(level, cell) != TILE_GROUND)
        cell.y++;
    return (WorldPoint){x, cell.y * FULL_CELL};
}

double diorama_stand(int step)
{
    return FULL_CELL + STEP_WIDTH * step + 8;
}

WorldPoint diorama_beacon(const Diorama *diorama, int step)
{
    return diorama_ground(diorama, diorama_stand(step) + 22);
}

void diorama_place(Diorama *diorama, double x)
{
    diorama->from = diorama->to = diorama_ground(diorama, x);
}

static WorldPoint ember_foot(const Diorama *diorama, double blend)
{
    const double share = real_clamp((diorama->hop_age - 1 + blend) / HOP_TICKS, 0, 1);
    const WorldPoint foot = world_point_between(diorama->from, diorama->to, share);
    return (WorldPoint){foot.x, foot.y - 4 * HOP_HEIGHT * share * (1 - share)};
}

void diorama_hop(Diorama *diorama, double x)
{
    diorama->from = ember_foot(diorama, 1);
    diorama->to = diorama_ground(diorama, x);
    diorama->hop_age = 0;
}

bool diorama_step(Diorama *diorama)
{
    diorama->age++;
    particles_step(&diorama->sparks);
    if (++diorama->hop_age != HOP_TICKS)
        return false;
    particles_add(&diorama->sparks, &DUST, diorama->to);
    return true;
}

void diorama_draw_land(const Diorama *diorama, const Canvas *canvas, double blend)
{
    Canvas distance = *canvas;
    distance.lens.flat = false;
    distance.lens.centre.x += DRIFT * (diorama->age + blend);
    backdrop_draw(&distance, &diorama->art, VIEW_HEIGHT, diorama->age);
    if (diorama->shape == DIORAMA_VALLEY)
        canvas_stand(
            canvas,
            theme_frame(&diorama->art, PART_LANDMARKS, diorama->age / SWAY_TICKS % SWAY_FRAMES),
            diorama_ground(diorama, LANDMARK_X), (Style){});
    props_draw(canvas, &diorama->art, &diorama->level, diorama->age);
    terrain_draw(canvas, &diorama->art, &diorama->world, &diorama->level);
}

void diorama_draw_beacon(const Diorama *diorama, const Canvas *canvas, WorldPoint foot, bool lit)
{
    const int frame = diorama->age / FRAME_TICKS + (int)foot.x;
    if (lit)
        canvas_glow(canvas, (WorldPoint){foot.x, foot.y - FLAME_HEIGHT}, 30 + frame % 2,
                    colour_with_alpha(COLOUR_ORANGE, 90));
    canvas_stand(canvas, art_frame(canvas->art, lit ? SPRITE_BEACON_ON : SPRITE_BEACON_OFF, frame),
                 foot, (Style){});
}

static Sprite ember_sprite(const Diorama *diorama)
{
    if (diorama->hop_age < HOP_TICKS)
        return diorama->hop_age < HOP_TICKS / 2 ? SPRITE_PLAYER_RISE : SPRITE_PLAYER_FALL;
    if (diorama->hop_age < HOP_TICKS + LAND_TICKS)
        return SPRITE_PLAYER_LAND;
    return diorama->cheering ? SPRITE_PLAYER_CHEER : SPRITE_PLAYER_IDLE;
}

void diorama_draw_life(const Diorama *diorama, const Canvas *canvas, double blend)
{
    const WorldPoint foot = ember_foot(diorama, blend);
    const bool leftward = diorama->to.x < diorama->from.x && diorama->hop_age < HOP_TICKS;
    canvas_glow(canvas, (WorldPoint){foot.x, foot.y - 8}, 22, colour_with_alpha(COLOUR_AMBER, 60));
    canvas_stand(canvas, art_frame(canvas->art, ember_sprite(diorama), diorama->age / FRAME_TICKS),
                 foot, (Style){.flip = leftward ? FLIP_X : 0});
    particles_draw(&diorama->sparks, canvas, blend);
    weather_draw(canvas, &diorama->art, diorama->age + blend);
}
