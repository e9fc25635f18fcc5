/* A seeded generator (SplitMix64). Draw once per statement: C leaves the order of a call's
 * arguments open, and compilers differ. */
#pragma once

#include <stdint.h>

#include "shared/math/quat.h"

/* Any value is a good seed: Random random = {seed}. */
typedef struct {
    uint64_t state;
} Random;

/* Mixes a word so that each bit of it changes half the bits of the result. One-to-one. */
static inline uint64_t random_scramble(uint64_t word)
{
    word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9U;
    word = (word ^ (word >> 27)) * 0x94d049bb133111ebU;
    return word ^ (word >> 31);
}

uint64_t random_next(Random *random);

/* From 0 to bound - 1. */
uint32_t random_below(Random *random, uint32_t bound);

/* From low up to high. */
double random_between(Random *random, double low, double high);

/* Each of these is uniform over its whole space. */
Vec3 random_in_ball(Random *random, double radius);
Vec3 random_direction(Random *random);
Quat random_orientation(Random *random);
