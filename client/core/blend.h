/* Poses between and beyond known ones, and the fading of corrections so that nothing jumps. */
#pragma once

#include "shared/physics/motion.h"

/* A cubic through both positions and velocities, and SLERP. */
Motion motion_between(Motion from, Motion to, double span_s, double share);

/* The distance covered in span_s under a unit acceleration that stops after lasting_s. */
static inline double thrust_reach(double span_s, double lasting_s)
{
    const double pushed_s = scalar_min(span_s, lasting_s);
    return pushed_s * (span_s - pushed_s / 2);
}

/* What is added to a pose to keep it where it was last drawn. Zeroed is none. */
typedef struct {
    Vec3 shift;                 /* m */
    Vec3 turn;                  /* rad, about world axes */
    Vec3 shift_rate, turn_rate; /* per second, as they fade */
} Correction;

/* The same instant was `was` and is now known to be `is`. */
void correction_absorb(Correction *correction, Motion was, Motion is);
void correction_fade(Correction *correction, double elapsed_s, double mean_delay_s);
Motion correction_apply(const Correction *correction, Motion motion);
