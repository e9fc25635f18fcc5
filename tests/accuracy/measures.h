/* Experiments with answers known from outside this code. Each returns its error. */
#pragma once

#include <stdint.h>

double figure_eight_return(void);
double figure_eight_third(void);
double spatial_orbit_return(void);
double figure_eight_energy(void);
double circular_orbit_radius(void);

typedef struct {
    double separation; /* the most that any pair's distance changed, as a share */
    double distance;   /* the same for any station's distance from the star */
} Wandering;

Wandering generated_system_wandering(uint64_t seed, double hours);

double nasa_brick_spin(void);
double flip_period(void);
double free_body_energy(void);
double free_body_angular_momentum(void);
double rocket_equation(void);

double head_on_passes(void);
double near_miss_hits(void);
double galperin_miscount(void);
double five_sevenths(void);
double collision_momentum(void);
double collision_angular_momentum(void);
