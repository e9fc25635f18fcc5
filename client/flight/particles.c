#include "client/flight/particles.h"

#define SPARKING_IMPACT 4.0 /* m/s */
#define BILLOW_SEEDS 90.0   /* per second of life, which is random */

enum {
    MAX_PARTICLES = 4096
};

/* Particles that fly out, slow down, and cool from one colour to another as they fade. */
struct Burst {
    int count;
    double life_s;
    double reach;                     /* m */
    double first_radius, last_radius; /* m */
    double streak; /* the share of its path that a spark trails over; 0 for fire */
    Vec3 hot, cool;
};

/* Each list ends with a count of 0. */
static const Burst MUZZLE[] = {
    {1, 0.07, 0, 1, 1.6, 0, {5, 2.6, 0.7}, {2, 0.5, 0.1}},
    {0},
};

static const Burst SMALL_MUZZLE[] = {
    {1, 0.05, 0, 0.5, 0.9, 0, {4, 5, 4.5}, {1, 1.2, 1.2}},
    {0},
};

static const Burst LAUNCH[] = {
    {5, 0.5, 2.5, 1.2, 3, 0, {4, 2, 0.7}, {0.4, 0.35, 0.35}},
    {0},
};

static const Burst HIT[] = {
    {1, 0.18, 0, 1.8, 3.5, 0, {8, 3.6, 1}, {2, 0.35, 0.04}},
    {9, 0.5, 11, 0.16, 0.1, 0.35, {14, 8, 2}, {5, 1, 0.1}},
    {0},
};

static const Burst PART_LOST[] = {
    {4, 0.8, 3, 2.5, 6, 0, {6, 2, 0.35}, {1, 0.12, 0.02}},
    {16, 1.0, 22, 0.2, 0.12, 0.25, {14, 8, 2}, {5, 0.8, 0.1}},
    {0},
};

/* Whiter and quicker than a ship's end, so that neither is taken for the other. */
static const Burst BLAST[] = {
    {1, 0.22, 0, 7, 17, 0, {12, 12, 14}, {1.2, 0.9, 0.8}},
    {6, 0.7, 5, 3.5, 8, 0, {9, 5, 1.6}, {0.9, 0.25, 0.06}},
    {36, 0.6, 38, 0.25, 0.15, 0.4, {16, 15, 12}, {5, 2.5, 0.8}},
    {0},
};

static const Burst DEATH[] = {
    {1, 0.25, 0, 12, 28, 0, {14, 10, 6}, {1.2, 0.5, 0.2}},
    {12, 2.0, 16, 5, 13, 0, {8, 2.8, 0.45}, {0.9, 0.1, 0.01}},
    {70, 2.4, 95, 0.4, 0.22, 0.2, {18, 11, 4}, {6, 0.9, 0.1}},
    {0},
};

void particles_free(Particles *particles)
{
    free(particles->live.items);
    *particles = (Particles){0};
}

static const Burst *bursts_for(const ClientEvent *event)
{
    switch (event->type) {
    case CLIENT_EVENT_SHOT:
        return event->gun_type == PART_LAUNCHER        ? LAUNCH
               : event->gun_type == PART_POINT_DEFENCE ? SMALL_MUZZLE
                                                       : MUZZLE;
    case CLIENT_EVENT_HIT:
        return HIT;
    case CLIENT_EVENT_IMPACT:
        return event->speed > SPARKING_IMPACT ? HIT : NULL;
    case CLIENT_EVENT_PART_LOST:
        return PART_LOST;
    case CLIENT_EVENT_BLAST:
        return BLAST;
    case CLIENT_EVENT_DEATH:
        return DEATH;
    default:
        return NULL;
    }
}

void particles_show(Particles *particles, const ClientEvent *event)
{
    for (const Burst *burst = bursts_for(event); burst != NULL && burst->count > 0; burst++) {
        for (int i = 0; i < burst->count && particles->live.count < MAX_PARTICLES; i++) {
            const Vec3 reach = random_in_ball(&particles->random, burst->reach);
            const double life_s = burst->life_s * random_between(&particles->random, 0.6, 1);
            LIST_APPEND(particles->live,
                        (Particle){burst, event->position, event->velocity, reach, 0, life_s});
        }
    }
}

void particles_advance(Particles *particles, double frame_s)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < particles->live.count; i++) {
        Particle particle = particles->live.items[i];
        particle.age_s += frame_s;
        particle.origin = vec3_add_scaled(particle.origin, particle.velocity, frame_s);
        if (particle.age_s < particle.life_s) {
            particles->live.items[kept++] = particle;
        }
    }
    particles->live.count = kept;
}

void particles_stage(const Particles *particles, Stage *stage)
{
    for (uint32_t i = 0; i < particles->live.count; i++) {
        const Particle *particle = &particles->live.items[i];
        const Burst *burst = particle->burst;
        const double left = 1 - particle->age_s / particle->life_s;
        const double spread = 1 - left * left * left;
        const double radius = scalar_lerp(burst->first_radius, burst->last_radius, spread);
        const Glow glow = {
            .head = vec3_add_scaled(particle->origin, particle->reach, spread),
            .tail = vec3_add_scaled(particle->origin, particle->reach,
                                    spread * (1 - burst->streak * left)),
            .head_radius = radius,
            .tail_radius = radius,
            .light = vec3_scale(vec3_lerp(burst->hot, burst->cool, spread), left),
            .billow = burst->streak > 0 ? 0 : particle->life_s * BILLOW_SEEDS + particle->age_s,
        };
        stage_add_glow(stage, glow);
    }
}
