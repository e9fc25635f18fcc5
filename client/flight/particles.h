/* Flashes, sparks and fire. They are for looks alone: nothing in the game feels them. */
#pragma once

#include "client/core/client.h"
#include "client/render/stage.h"
#include "shared/math/random.h"

typedef struct Burst Burst;

typedef struct {
    const Burst *burst;
    Vec3 origin;   /* m; it moves on with what it came from */
    Vec3 velocity; /* m/s, of the origin */
    Vec3 reach;    /* m: how far from the origin it ends */
    double age_s, life_s;
} Particle;

/* Zeroed is empty. */
typedef struct {
    Random random;
    LIST_OF(Particle) live;
} Particles;

void particles_free(Particles *particles);

/* Events that have no look are ignored. */
void particles_show(Particles *particles, const ClientEvent *event);

void particles_advance(Particles *particles, double frame_s);
void particles_stage(const Particles *particles, Stage *stage);
