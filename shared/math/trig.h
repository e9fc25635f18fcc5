/* Trigonometry from + - * / and sqrt alone, so that every machine gets the same bits. Radians. */
#pragma once

#include "shared/math/vec3.h"

typedef struct {
    double sin, cos;
} SinCos;

/* Within 1 ulp up to 1.6e6 rad. Beyond that the phase errs by 4e-17 of the angle. */
SinCos trig_sincos(double angle);
double trig_sin(double angle);
double trig_cos(double angle);

/* Within 2 ulp, for finite arguments. The origin gives 0. */
double trig_atan2(double y, double x);

/* Within 2 ulp. A cosine that rounding pushed past 1 or -1 is clamped. */
double trig_acos(double cosine);

/* From 0 to PI, accurate for nearly parallel vectors too. They need not be unit vectors. */
double trig_angle_between(Vec3 a, Vec3 b);

/* Bhaskara I's rational approximation. It errs by up to 1.7e-3: for looks, never for physics. */
double trig_bhaskara_sin(double angle);
double trig_bhaskara_cos(double angle);
