/* The assist's two manoeuvres: into a round orbit, and down to the ground. Like the rest of the
 * assist they keep no state, and know nothing of rocks. */
#pragma once

#include "shared/game/rules.h"
#include "shared/physics/kepler.h"

#define LOWEST_ORBIT 100.0   /* m */
#define HIGHEST_ORBIT 1200.0 /* m */

/* m/s^2. A ship that thrusts no more is coasting: it is enough to aim, and to trim an orbit. */
#define COASTING_THRUST 1.0

/* What the thrusters should do in this tick, in world axes. */
typedef struct {
    Vec3 acceleration; /* m/s^2 */
    Direction engine;  /* the push that it would do that with, in design axes */
    Vec3 attitude;     /* where that should point; zero if the ship can do it as it lies */
    bool urgent;       /* it must turn, wherever the pilot is aiming */
    bool boost;
} Burn;

/* The nearest height at which an orbit round this planet lasts, in m. */
double guidance_orbit_height(const Primary *primary, double wanted);

/* In the plane that the ship already goes round in, or the belts' if it is nearly still. `stray`
 * is a velocity that the pilot adds. Without one, it coasts once the orbit is near enough. */
Burn guidance_orbit(Airframe *airframe, const Rules *rules, const Primary *primary, Motion motion,
                    double height, Vec3 stray);

/* m/s^2, boosted, of the push that it would climb with. */
double guidance_best_thrust(Airframe *airframe, const Rules *rules, const Primary *primary);

/* Whether that outpulls gravity on the ground. */
bool guidance_can_land(Airframe *airframe, const Rules *rules, const Primary *primary);

/* Belly down if it can. One that cannot land orbits instead. */
Burn guidance_land(Airframe *airframe, const Rules *rules, const Primary *primary, Motion motion);
