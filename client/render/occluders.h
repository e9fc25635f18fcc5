/* The planets and boulders of a frame, which cast and take shadows. Thousands of things ask which
 * of them hides the star, so they are indexed as the star sees them, where a shadow is a spot. That
 * view is cut into strips each way, and each strip has a bit for every shadow that touches it. */
#pragma once

#include <stdint.h>

#include "shared/math/vec3.h"

/* A planet or a rock, as its collision sphere. */
typedef struct {
    Vec3 centre;
    double radius; /* m */
} Orb;

enum {
    OCCLUDER_WORDS = 3,
    MOST_OCCLUDERS = 64 * OCCLUDER_WORDS,
    SHADOW_STRIPS = 64, /* each way; beyond these they repeat, which costs only time */
};

/* By their places in the list. */
typedef struct {
    uint64_t words[OCCLUDER_WORDS];
} OccluderSet;

#define FOR_EACH_OCCLUDER(index, set)                                                    \
    for (uint32_t word = 0, (index) = 0; word < OCCLUDER_WORDS; word++)                  \
        for (uint64_t left = (set).words[word];                                          \
             left != 0 && ((index) = 64 * word + (uint32_t)__builtin_ctzll(left), true); \
             left &= left - 1)

typedef struct {
    Orb items[MOST_OCCLUDERS];
    uint32_t count;

    Vec3 star; /* m */
    double strips_per_radian;
    Vec3 axes[2]; /* across the strips, and that long */
    OccluderSet strips[2][SHADOW_STRIPS];
} Occluders;

void occluders_clear(Occluders *occluders, Vec3 star, Vec3 eye);

/* Does nothing when it is full. */
void occluders_add(Occluders *occluders, Orb orb);

/* Those that may be on a line from the star through the sphere, on either side of it. */
OccluderSet occluders_in_line(const Occluders *occluders, Orb sphere);

/* The one that hides most of the star from a sphere, judged by the nearest that the ray from its
 * centre to the star comes. *depth is how far inside that passes, in penumbras. A radius of 0 means
 * that none comes near. */
Orb occluders_deepest(const Occluders *occluders, Orb shaded, double *depth);

/* Whether a shadow still shows so many metres behind what casts it, and the width of its edge. */
bool shadow_reaches(Orb caster, double behind);
double shadow_penumbra(double behind);
