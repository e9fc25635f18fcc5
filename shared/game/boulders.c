#include "shared/game/boulders.h"

/* The path does not quite close, so some of a turn is left empty: the more, the stronger the tide,
 * which goes with how fast the pair turns beside the lane. */
#define LEAST_SEAM 0.02
#define SEAM_BY_TURNING 0.5

#define LEAST_GAP 40.0       /* m between two, if the lap has room for it */
#define SCATTER 0.7          /* of a lane's tilt, that is each boulder's own */
#define START_ANGLE (PI / 4) /* from the pair's axis: there the tide does about its mean work */

enum {
    STEPS_BETWEEN_BOULDERS = 16
};

/* Drift, kick, drift in the arena; and then the whole is turned back by as much as the planets have
 * gone on, so that the field of this instant serves. */
static Motion follow(Motion motion, const GravityField *field, Vec3 spin, double span_s)
{
    const Quat half_back = quat_from_angular_velocity(spin, -span_s / 2);
    for (int half = 0; half < 2; half++) {
        motion.position =
            quat_rotate(half_back, vec3_add_scaled(motion.position, motion.velocity, span_s / 2));
        motion.velocity = quat_rotate(half_back, motion.velocity);
        if (half == 0) {
            motion.velocity =
                vec3_add_scaled(motion.velocity, gravity_at(field, motion.position), span_s);
        }
    }
    return motion;
}

/* About the planet, which changes neither its height nor its speed. */
static Motion leant(Motion motion, const Primary *primary, Quat lean)
{
    return (Motion){
        .position = vec3_add(primary->position,
                             quat_rotate(lean, vec3_sub(motion.position, primary->position))),
        .velocity = vec3_add(primary->velocity,
                             quat_rotate(lean, vec3_sub(motion.velocity, primary->velocity)))};
}

void boulders_fill_lane(const Physics *physics, const Belt *belt, Random *random, Boulder *lane)
{
    const Primary primary = primary_of(&physics->orbits, belt->planet);
    const Motion pair = pair_frame(&physics->orbits);
    const Vec3 axis = vec3_normalize_or(
        vec3_reject(quat_rotate(pair.orientation, VEC3_RIGHT), BELT_AXIS), VEC3_RIGHT);
    Motion path = {
        .position = vec3_add_scaled(primary.position,
                                    quat_rotate(quat_from_axis_angle(BELT_AXIS, START_ANGLE), axis),
                                    belt->inner)};
    path.velocity = belts_flow(&primary, path.position);
    path = leant(path, &primary, belts_random_lean(random, (1 - SCATTER) * belt->tilt));

    /* Most are large, and a larger one has more of the lap. */
    double girth = 0;
    for (uint32_t i = 0; i < belt->count; i++) {
        const double lack = random_between(random, 0, 1);
        lane[i].radius = scalar_lerp(MOST_BOULDER_RADIUS, LEAST_BOULDER_RADIUS, lack * lack * lack);
        girth += 2 * lane[i].radius + LEAST_GAP;
    }
    const double rate = kepler_circular_speed(&primary, belt->inner) / belt->inner;
    const double turning = vec3_length(pair.spin);
    const double lap_s =
        (1 - LEAST_SEAM - SEAM_BY_TURNING * turning / rate) * 2 * PI / (rate + turning);
    for (uint32_t i = 0; i < belt->count; i++) {
        const double gap_s =
            i > 0 ? lap_s * (lane[i - 1].radius + lane[i].radius + LEAST_GAP) / girth : 0;
        for (int step = 0; step < STEPS_BETWEEN_BOULDERS; step++) {
            path = follow(path, &physics->gravity, pair.spin, gap_s / STEPS_BETWEEN_BOULDERS);
        }
        lane[i].motion = leant(path, &primary, belts_random_lean(random, SCATTER * belt->tilt));
    }
}
