/* A physics engine, as the benchmark drives it: solid spheres with no gravity, at 60 Hz. */
#pragma once

#include <stdint.h>

#define BENCH_STEP_S (1.0 / 60)
#define BENCH_RESTITUTION 0.8
#define BENCH_FRICTION 0.3

typedef struct {
    double position[3], velocity[3], spin[3];
    double radius, mass;
} Sphere;

typedef struct {
    const Sphere *spheres;
    uint32_t count;
    double boundary; /* the radius of a sphere that reflects them */
    int variant;
} Stuff;

typedef struct {
    const char *name;
    const char *variants[4]; /* its configurations, and then NULL */
    void *(*create)(const Stuff *stuff);
    uint32_t (*step)(void *world); /* returns the collisions between spheres in it */
    void (*velocity)(void *world, uint32_t index, double velocity[3]);
    void (*destroy)(void *world);
} Engine;

#ifdef __cplusplus
extern "C" {
#endif

extern const Engine OUR_ENGINE, ODE_ENGINE, BULLET_ENGINE;

/* For engines that have no hollow sphere: reflects the velocity if it is time to, and returns 1. */
int reflect_at_boundary(const double position[3], double velocity[3], double room);

#ifdef __cplusplus
}
#endif
