#include "shared/physics/kepler.h"

#include "shared/math/trig.h"

/* Backward orbits in a pair last out to about this share of the separation, times the fourth root
 * of the planet's share of the mass: 0.39 for twins, and 0.26 for a moon of a tenth. */
#define STABLE_SHARE 0.46

enum {
    NEWTON_STEPS = 8 /* enough for every digit, up to an eccentricity of 0.8 */
};

Primary primary_of(const Orbits *orbits, uint32_t planet)
{
    const Planet own = planet_in_frame(orbits->planets[planet], orbits_arena_frame(orbits));
    Primary primary = {.planet = planet,
                       .position = own.position,
                       .velocity = own.velocity,
                       .radius = own.radius,
                       .strength = orbits->gravitational_constant * own.mass,
                       .reach = HUGE_VAL};
    if (orbits->anchor_count == 2) {
        const Planet *pair = &orbits->planets[orbits->anchor_first];
        primary.reach = STABLE_SHARE * vec3_distance(pair[0].position, pair[1].position) *
                        sqrt(sqrt(own.mass / (pair[0].mass + pair[1].mass)));
    }
    return primary;
}

bool primary_at(const Orbits *orbits, Vec3 position, Primary *primary)
{
    const uint32_t end =
        orbits->anchor_count > 0 ? orbits->anchor_first + orbits->anchor_count : orbits->count;
    const Vec3 inertial = vec3_add(position, orbits_arena_frame(orbits).position);
    uint32_t chosen = end;
    double strongest = 0;
    for (uint32_t i = orbits->anchor_first; i < end; i++) {
        const Planet *planet = &orbits->planets[i];
        const double distance =
            scalar_max(vec3_distance(inertial, planet->position), planet->radius);
        const double tide =
            orbits->gravitational_constant * planet->mass / (distance * distance * distance);
        chosen = tide > strongest ? i : chosen;
        strongest = scalar_max(tide, strongest);
    }
    if (chosen < end) {
        *primary = primary_of(orbits, chosen);
    }
    return chosen < end;
}

/* With energy E and angular momentum h for each kg, e^2 = 1 + 2 E h^2 / (G M)^2. The periapsis is
 * h^2 / (G M (1 + e)), and the two apsides add up to -G M / E, which holds for a plumb fall too. */
Apsides kepler_apsides(const Primary *primary, Vec3 position, Vec3 velocity)
{
    const Vec3 arm = vec3_sub(position, primary->position);
    const Vec3 relative = vec3_sub(velocity, primary->velocity);
    const double energy = vec3_length_squared(relative) / 2 -
                          primary->strength / scalar_max(vec3_length(arm), primary->radius);
    const double latus = vec3_length_squared(vec3_cross(arm, relative)) / primary->strength;
    const double eccentricity = sqrt(scalar_max(1 + 2 * energy * latus / primary->strength, 0));
    const double periapsis = latus / (1 + eccentricity);
    return (Apsides){periapsis, energy < 0 ? -primary->strength / energy - periapsis : HUGE_VAL};
}

double kepler_period(const Primary *primary, Apsides apsides)
{
    const double major = (apsides.periapsis + apsides.apoapsis) / 2;
    return 2 * PI * major / kepler_circular_speed(primary, major);
}

/* Solves Kepler's equation, M = E - e sin E, for the eccentric anomaly. */
Motion kepler_motion(const Primary *primary, Apsides apsides, Quat plane, double time_s)
{
    const double major = (apsides.periapsis + apsides.apoapsis) / 2;
    const double minor = sqrt(apsides.periapsis * apsides.apoapsis);
    const double eccentricity = 1 - apsides.periapsis / major;
    const double period_s = kepler_period(primary, apsides);
    const double mean = 2 * PI * (time_s / period_s - floor(time_s / period_s));
    double anomaly = PI;
    SinCos at = trig_sincos(anomaly);
    for (int i = 0; i < NEWTON_STEPS; i++) {
        anomaly -= (anomaly - eccentricity * at.sin - mean) / (1 - eccentricity * at.cos);
        at = trig_sincos(anomaly);
    }
    const double rate = 2 * PI / period_s / (1 - eccentricity * at.cos);
    const Vec3 arm = vec3(major * (at.cos - eccentricity), 0, -minor * at.sin);
    const Vec3 velocity = vec3(-major * at.sin * rate, 0, -minor * at.cos * rate);
    return (Motion){.position = vec3_add(primary->position, quat_rotate(plane, arm)),
                    .velocity = vec3_add(primary->velocity, quat_rotate(plane, velocity)),
                    .orientation = QUAT_IDENTITY};
}

Motion pair_frame(const Orbits *orbits)
{
    const Planet *pair = &orbits->planets[orbits->anchor_first];
    const Planet first = planet_in_frame(pair[0], orbits_arena_frame(orbits));
    Motion frame = {first.position, first.velocity, QUAT_IDENTITY, VEC3_ZERO};
    if (orbits->anchor_count == 2) {
        const Vec3 arm = vec3_sub(pair[1].position, pair[0].position);
        frame.spin = vec3_scale(vec3_cross(arm, vec3_sub(pair[1].velocity, pair[0].velocity)),
                                1 / scalar_max(vec3_length_squared(arm), 1));
        frame.orientation = quat_look_at(vec3_cross(frame.spin, arm), frame.spin);
    }
    return frame;
}
