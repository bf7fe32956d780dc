/* A patch of a world as large as the view, for menus to stand in, with the ember hopping about. */
#pragma once

#include "screens/game.h"

/* The beacons of a trail stand on this many steps. */
constexpr int TRAIL_STEPS = 6;

typedef enum { DIORAMA_VALLEY, DIORAMA_TRAIL } DioramaShape;

/* Starts zeroed. */
typedef struct {
    DioramaShape shape;
    Level level;
    World world;
    ThemeArt art;
    Particles sparks;
    WorldPoint from, to; /* The ember's feet, at the start and the end of its last hop. */
    int hop_age, age;
    bool cheering;
} Diorama;

/* Tells the player if it fails. Free it either way. */
bool diorama_open(Diorama *diorama, Game *game, DioramaShape shape, Theme theme, int hour);
void diorama_free(Diorama *diorama);

/* The ground at `x`. */
WorldPoint diorama_ground(const Diorama *diorama, double x);

/* Where a trail's beacon stands, and where the ember stands beside it. */
WorldPoint diorama_beacon(const Diorama *diorama, int step);
double diorama_stand(int step);

void diorama_place(Diorama *diorama, double x);
void diorama_hop(Diorama *diorama, double x);

/* Returns true on the tick when a hop lands. */
bool diorama_step(Diorama *diorama);

/* A frame is the land, then any beacons, then what lives on it. */
void diorama_draw_land(const Diorama *diorama, const Canvas *canvas, double blend);
void diorama_draw_beacon(const Diorama *diorama, const Canvas *canvas, WorldPoint foot, bool lit);
void diorama_draw_life(const Diorama *diorama, const Canvas *canvas, double blend);
