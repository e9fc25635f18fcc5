#include "shared/physics/coasting.h"

#include <string.h>

#include "shared/physics/lanes.h"
#include "shared/physics/rotation.h"

#ifdef LANE_COUNT

#define SKIN_AND_MORE 1.01 /* of a radius: past sphere_skin, whatever the rounding */

enum {
    RUN_GROUPS = 32
};

LANES_INLINE Vec3Lanes chord_velocity(const Bodies *bodies, BodyId body)
{
    return lanes_add_scaled(lanes_load_vec3(&bodies->velocity[body]),
                            lanes_load_vec3(&bodies->gravity[body]), TICK_SECONDS / 2);
}

/* m by which a chord sticks out along one axis; negative if it does not. */
LANES_INLINE Lanes overhang(Lanes start, Lanes end, Lanes reach, Lanes low, Lanes high)
{
    return lanes_max(low - (lanes_min(start, end) - reach), (lanes_max(start, end) + reach) - high);
}

static IN_LANES BodyId skip_contained(const Bodies *bodies, const Box *boxes, BodyId body)
{
    for (; body + LANE_COUNT <= bodies->first[BODY_HULL]; body += LANE_COUNT) {
        const Vec3Lanes start = lanes_load_vec3(&bodies->position[body]);
        const Vec3Lanes end = lanes_add_scaled(start, chord_velocity(bodies, body), TICK_SECONDS);
        const Lanes reach = lanes_load(&bodies->radius[body]) * SKIN_AND_MORE;
        const double *box = (const double *)&boxes[body];
        const size_t stride = sizeof *boxes / sizeof *box;
        const LanesPair low_xy = lanes_load_pairs(box, stride);
        const LanesPair low_z_high_x = lanes_load_pairs(box + 2, stride);
        const LanesPair high_yz = lanes_load_pairs(box + 4, stride);
        const Lanes x = overhang(start.x, end.x, reach, low_xy.first, low_z_high_x.second);
        const Lanes y = overhang(start.y, end.y, reach, low_xy.second, high_yz.first);
        const Lanes z = overhang(start.z, end.z, reach, low_z_high_x.first, high_yz.second);
        const int contained = lanes_leading_below(lanes_max(lanes_max(x, y), z), lanes_of(0));
        if (contained < LANE_COUNT) {
            return body + (BodyId)contained;
        }
    }
    return body;
}

/* As gravity_at. */
LANES_INLINE Vec3Lanes gravity_in_lanes(const GravityField *field, Vec3Lanes position)
{
    const Vec3 *tide = field->tide.column;
    const Vec3Lanes tidal = lanes_add(lanes_add(lanes_scale(lanes_of_vec3(tide[0]), position.x),
                                                lanes_scale(lanes_of_vec3(tide[1]), position.y)),
                                      lanes_scale(lanes_of_vec3(tide[2]), position.z));
    Vec3Lanes acceleration = lanes_add(lanes_of_vec3(field->uniform), tidal);
    for (uint32_t i = 0; i < field->attractors.count; i++) {
        const Attractor *attractor = &field->attractors.items[i];
        const Vec3Lanes offset = lanes_sub(lanes_of_vec3(attractor->position), position);
        const Lanes squared = lanes_max(lanes_length_squared(offset),
                                        lanes_of(attractor->radius * attractor->radius));
        const Vec3Lanes pull = lanes_scale(offset, 1.0 / (squared * lanes_sqrt(squared)));
        acceleration = lanes_add_scaled(acceleration, pull, attractor->strength);
    }
    return acceleration;
}

/* A tick's turn of each asteroid of a run, as rotation_of_sphere has it for a small one. Returns
 * how many groups of lanes that was, stopping at one with an asteroid that is not for this. */
LANES_INLINE uint32_t find_turns(const Bodies *bodies, const bool *coasting, BodyId body,
                                 QuatLanes turns[RUN_GROUPS])
{
    static const bool ALL[] = {true, true, true, true};
    uint32_t group = 0;
    for (; group < RUN_GROUPS && body + LANE_COUNT <= bodies->first[BODY_HULL];
         group++, body += LANE_COUNT) {
        const Vec3Lanes half_turn =
            lanes_scale(lanes_load_vec3(&bodies->spin[body]), lanes_of(TICK_SECONDS / 2));
        const Lanes squared = lanes_length_squared(half_turn);
        if (memcmp(&coasting[body], ALL, LANE_COUNT * sizeof *ALL) != 0 ||
            lanes_leading_below(squared, lanes_of(SMALL_TURN_SQUARED)) < LANE_COUNT) {
            break;
        }
        Lanes cosine = lanes_of(SMALL_TURN_COSINE[0]);
        Lanes sinc = lanes_of(SMALL_TURN_SINC[0]);
#pragma GCC unroll 8
        for (int term = 1; term < SMALL_TURN_TERMS; term++) {
            cosine = cosine * squared + SMALL_TURN_COSINE[term];
            sinc = sinc * squared + SMALL_TURN_SINC[term];
        }
        turns[group] =
            (QuatLanes){cosine, half_turn.x * sinc, half_turn.y * sinc, half_turn.z * sinc};
    }
    return group;
}

LANES_INLINE void turn_in_lanes(Quat *orientations, QuatLanes a)
{
    const QuatLanes b = lanes_load_quat(orientations);
    const QuatLanes q = {
        a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
        a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
        a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
        a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
    };
    const Lanes factor = 1.5 - 0.5 * (q.w * q.w + q.x * q.x + q.y * q.y + q.z * q.z);
    lanes_store_quat(orientations,
                     (QuatLanes){q.w * factor, q.x * factor, q.y * factor, q.z * factor});
}

LANES_INLINE void fly_in_lanes(const Bodies *bodies, const GravityField *field, BodyId body)
{
    const Vec3Lanes velocity = chord_velocity(bodies, body);
    const Vec3Lanes position =
        lanes_add_scaled(lanes_load_vec3(&bodies->position[body]), velocity, TICK_SECONDS);
    const Vec3Lanes gravity = gravity_in_lanes(field, position);
    lanes_store_vec3(&bodies->position[body], position);
    lanes_store_vec3(&bodies->gravity[body], gravity);
    lanes_store_vec3(&bodies->velocity[body],
                     lanes_add_scaled(velocity, gravity, TICK_SECONDS / 2));
}

/* Each stage is a chain of operations that wait for one another. Taken in short loops of their own,
 * several groups' chains are in the processor at once. The arguments are copies, so that the stores
 * cannot be taken to change them. */
static IN_LANES BodyId advance(Bodies bodies, const bool *coasting, GravityField field, BodyId body)
{
    for (uint32_t count = RUN_GROUPS; count == RUN_GROUPS; body += count * LANE_COUNT) {
        QuatLanes turns[RUN_GROUPS];
        count = find_turns(&bodies, coasting, body, turns);
        for (uint32_t group = 0; group < count; group++) {
            turn_in_lanes(&bodies.orientation[body + group * LANE_COUNT], turns[group]);
        }
        for (uint32_t group = 0; group < count; group++) {
            fly_in_lanes(&bodies, &field, body + group * LANE_COUNT);
        }
    }
    return body;
}

BodyId coasting_skip_contained(const Bodies *bodies, const Box *boxes, BodyId from)
{
    return lanes_available() ? skip_contained(bodies, boxes, from) : from;
}

BodyId coasting_advance(Bodies *bodies, const bool *coasting, const GravityField *field,
                        BodyId from)
{
    return lanes_available() ? advance(*bodies, coasting, *field, from) : from;
}

#else

BodyId coasting_skip_contained(const Bodies *bodies, const Box *boxes, BodyId from)
{
    (void)bodies, (void)boxes;
    return from;
}

BodyId coasting_advance(Bodies *bodies, const bool *coasting, const GravityField *field,
                        BodyId from)
{
    (void)bodies, (void)coasting, (void)field;
    return from;
}

#endif
