/* Small exact helpers. fmin and fmax are avoided: compilers disagree on their signed zeros. */
#pragma once

#include <math.h>

#define PI 3.14159265358979323846
#define DEGREE (PI / 180)

static inline double scalar_min(double a, double b)
{
    return a < b ? a : b;
}

static inline double scalar_max(double a, double b)
{
    return a > b ? a : b;
}

/* NaN gives low, so the result is always in range. */
static inline double scalar_clamp(double value, double low, double high)
{
    return scalar_min(scalar_max(value, low), high);
}

static inline double scalar_lerp(double from, double to, double share)
{
    return from + (to - from) * share;
}

/* Halves go up. */
static inline double scalar_round(double value)
{
    return floor(value + 0.5);
}
