/* Flashes, sparks and fire. They are for looks alone: nothing in the game feels them. */
#pragma once

#include "client/flight/bursts.h"
#include "client/render/stage.h"
#include "shared/math/random.h"

enum {
    MAX_PARTICLES = 4096
};

typedef struct {
    const Burst *burst;
    Vec3 origin;   /* m; it moves on with what it came from */
    Vec3 velocity; /* m/s, of the origin */
    Vec3 reach;    /* m: how far from the origin it ends */
    Vec3 tail;     /* m: likewise for the other end of a piece of a ring */
    double age_s;  /* below 0 until it starts */
    double life_s;
} Particle;

/* Zeroed is empty. */
typedef struct {
    Random random;
    LIST_OF(Particle) live;
    Vec3 eye;       /* as last staged: what is far from it gets fewer */
    double flashes; /* 0 to 1: how bright they may be */
} Particles;

void particles_free(Particles *particles);

/* Events that have no look are ignored. */
void particles_show(Particles *particles, const ClientEvent *event);

/* One puff of a burning trail. */
void particles_shed_ember(Particles *particles, Vec3 position, Vec3 velocity);

void particles_advance(Particles *particles, double frame_s);

/* However many there are, they cover the picture only a few times over. */
void particles_stage(const Particles *particles, Stage *stage);

/* At least 1: how much larger than life an effect there is drawn, so that it can still be seen. */
double effect_magnification(const Camera *camera, Vec3 position);
