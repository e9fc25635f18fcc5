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
    LIST_OF(Particle) particles;
} Effects;

void effects_free(Effects *effects);

/* Events that have no look are ignored. */
void effects_show(Effects *effects, const ClientEvent *event);

void effects_advance(Effects *effects, double frame_s);
void effects_stage(const Effects *effects, Stage *stage);
