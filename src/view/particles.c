#include "view/particles.h"

constexpr double DRAG = 0.93;

static double within(Random *random, double reach)
{
    return random_real(random, -reach, reach);
}

void particles_add(Particles *particles, const Burst *burst, WorldPoint at)
{
    Random *random = &particles->random;
    for (int i = 0; i < burst->count && particles->count < PARTICLE_LIMIT; i++) {
        /* One statement to a draw: compilers order the parts of an initialiser differently. */
        Particle particle = {.burst = burst, .at = at, .velocity = burst->drift};
        particle.at.x += within(random, burst->spread.x);
        particle.at.y += within(random, burst->spread.y);
        particle.velocity.x += within(random, burst->scatter.x);
        particle.velocity.y += within(random, burst->scatter.y);
        particle.life = random_int(random, burst->life * 3 / 4, burst->life * 5 / 4);
        particles->list[particles->count++] = particle;
    }
}

void particles_step(Particles *particles)
{
    int kept = 0;
    for (int i = 0; i < particles->count; i++) {
        Particle particle = particles->list[i];
        particle.at.x += particle.velocity.x;
        particle.at.y += particle.velocity.y;
        particle.velocity.x *= DRAG;
        particle.velocity.y = particle.velocity.y * DRAG + particle.burst->gravity;
        if (++particle.age < particle.life)
            particles->list[kept++] = particle;
    }
    particles->count = kept;
}

void particles_draw(const Particles *particles, const Canvas *canvas, double blend)
{
    for (int i = 0; i < particles->count; i++) {
        const Particle *particle = &particles->list[i];
        const Strip *strip = &canvas->art->strips[particle->burst->sprite];
        const WorldPoint at = {particle->at.x + particle->velocity.x * blend,
                               particle->at.y + particle->velocity.y * blend};
        canvas_centre(canvas, strip_frame(strip, particle->age * strip->count / particle->life), at,
                      (Style){});
    }
}
