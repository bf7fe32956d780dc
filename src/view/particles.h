/* Dust, sparks and crumbs. */
#pragma once

#include "base/random.h"
#include "view/canvas.h"

constexpr int PARTICLE_LIMIT = 256;

/* A handful of particles of one kind. Speeds are in units a tick. */
typedef struct {
    Sprite sprite;
    int count;
    int life;           /* Ticks. The sprite's frames play once in that time. */
    WorldPoint spread;  /* How far from the place they start, each way. */
    WorldPoint drift;   /* The velocity that they share. */
    WorldPoint scatter; /* The most that each adds to it, each way. */
    double gravity;
} Burst;

typedef struct {
    const Burst *burst;
    WorldPoint at, velocity;
    int age, life;
} Particle;

/* Zeroed, it is empty. */
typedef struct {
    Random random;
    int count;
    Particle list[PARTICLE_LIMIT];
} Particles;

/* The burst must outlive its particles. Those that do not fit are left out. */
void particles_add(Particles *particles, const Burst *burst, WorldPoint at);
void particles_step(Particles *particles);
void particles_draw(const Particles *particles, const Canvas *canvas, double blend);
