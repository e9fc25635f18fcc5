/* What the ground of each kind of world looks like. All of it can be landed on, so none has water,
 * lava or cloud. */
#pragma once

#include "client/render/stage.h"

typedef struct {
    Vec3 lowland, midland, highland; /* albedos */
    Vec3 air;                        /* black for none */
    float terrain[4]; /* the strengths of hills, ridges and craters; the size of the polar caps */
    double cratering; /* the strength of the coarse grain */
    int breaks;       /* flat faces, as where pieces have come off */
} Biome;

extern const Biome ROCK_BIOME;

/* One of a few kinds, varied by its look. */
Biome globe_biome(const Globe *globe);

/* The mean colour of its day side. */
Vec3 globe_albedo(const Globe *globe);
