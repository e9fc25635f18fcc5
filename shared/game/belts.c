#include "shared/game/belts.h"

#include "shared/math/trig.h"

/* Below the first lane is room for the orbits that modes are fought in. */
#define FIRST_LANE 395.0      /* m above a planet */
#define FIRST_MOON_LANE 150.0 /* m above a moon */
#define LANE_WIDTH 200.0      /* m: the largest boulder, and room for the tides to move it */
#define BOULDER_SPACING 172.0 /* m along a lane */
#define LANE_TILT 0.06        /* rad */
#define RING_WIDTH 350.0      /* m */
#define RING_TILT 0.008       /* rad */
#define DEBRIS_WIDTH 130.0    /* m */
#define DEBRIS_TILT 0.5       /* rad */
#define MOON_SHARE 0.25       /* of its companion's mass, at most */

enum {
    RING_STONES = 800,
    DEBRIS_STONES = 300,
    STREAM_STONES = 250,
};

bool planet_is_moon(const Orbits *orbits, uint32_t planet)
{
    return planet != orbits->anchor_first &&
           orbits->planets[planet].mass < MOON_SHARE * orbits->planets[orbits->anchor_first].mass;
}

/* Returns the radius at which the next belt may begin. */
static double add_lanes(BeltLayout *layout, const Orbits *orbits, uint32_t planet, int count)
{
    double radius = orbits->planets[planet].radius +
                    (planet_is_moon(orbits, planet) ? FIRST_MOON_LANE : FIRST_LANE);
    for (int lane = 0; lane < count; lane++) {
        layout->belts[layout->belt_count++] = (Belt){
            planet,
            true,
            radius,
            radius,
            LANE_TILT,
            (uint32_t)scalar_clamp(2 * PI * radius / BOULDER_SPACING, 0, MOST_BOULDERS_IN_A_LANE)};
        radius += LANE_WIDTH;
    }
    return radius - LANE_WIDTH / 3;
}

BeltLayout belts_lay_out(const Orbits *orbits)
{
    BeltLayout layout = {0};
    const uint32_t first = orbits->anchor_first;
    if (orbits->anchor_count == 1) {
        const double inner = add_lanes(&layout, orbits, first, 3);
        layout.belts[layout.belt_count++] =
            (Belt){first, false, inner, inner + RING_WIDTH, RING_TILT, RING_STONES};
    } else if (orbits->anchor_count == 2 && planet_is_moon(orbits, first + 1)) {
        add_lanes(&layout, orbits, first, 2);
        const double inner = add_lanes(&layout, orbits, first + 1, 1);
        layout.belts[layout.belt_count++] =
            (Belt){first + 1, false, inner, inner + DEBRIS_WIDTH, DEBRIS_TILT, DEBRIS_STONES};
    } else if (orbits->anchor_count == 2) {
        add_lanes(&layout, orbits, first, 1);
        add_lanes(&layout, orbits, first + 1, 1);
        layout.stream_count = STREAM_STONES;
    }
    return layout;
}

double belts_clearance(const BeltLayout *layout, const Orbits *orbits, Vec3 position)
{
    const ArenaFrame frame = orbits_arena_frame(orbits);
    double least = HUGE_VAL;
    for (const Belt *belt = layout->belts; belt < layout->belts + layout->belt_count; belt++) {
        const Vec3 arm =
            vec3_sub(position, planet_in_frame(orbits->planets[belt->planet], frame).position);
        const double distance = vec3_length(arm);
        const double radial = distance - scalar_clamp(distance, belt->inner, belt->outer);
        const double above =
            scalar_max(fabs(vec3_dot(arm, BELT_AXIS)) - distance * trig_sin(belt->tilt), 0);
        least = scalar_min(least, sqrt(radial * radial + above * above) -
                                      (belt->boulders ? MOST_BOULDER_RADIUS : 0));
    }
    return scalar_max(least, 0);
}

Vec3 belts_flow(const Primary *primary, Vec3 position)
{
    const Vec3 arm = vec3_sub(position, primary->position);
    const double distance = scalar_max(vec3_length(arm), primary->radius);
    return vec3_add_scaled(primary->velocity, vec3_cross(BELT_AXIS, arm),
                           kepler_circular_speed(primary, distance) / distance);
}

Quat belts_random_lean(Random *random, double most)
{
    const Quat node = quat_from_axis_angle(BELT_AXIS, random_between(random, -PI, PI));
    return quat_from_axis_angle(quat_rotate(node, VEC3_RIGHT),
                                most * sqrt(random_between(random, 0, 1)));
}
