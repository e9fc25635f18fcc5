#include "client/core/track.h"

#include <string.h>

#include "protocol/reckoning/planets.h"
#include "shared/physics/rotation.h"

/* Seconds. A pilot holds a thrust for a while, but a turning torque only until the turn is up to
 * speed, and the turn only until the nose is there. */
#define THRUST_PERSISTS_S 0.4
#define TWIST_PERSISTS_S 0.15
#define LONGEST_GUESS_S 3.0
#define FADE_S 0.046

/* In a fight a thrust is often let go or reversed, so a guess errs least with only part of it. On a
 * pilot who holds 30 m/s^2 that costs 12 cm after 0.2 s. */
#define THRUST_KEPT 0.8

#define OLD_STATE_TICKS 40.0 /* as only a far craft's gets, while the link is up */
#define GUESS_TICKS 6.0

void track_free(Track *track)
{
    airframe_free(&track->airframe);
    free(track->throttles.items);
}

void track_take_structure(Track *track, const CraftStructure *structure, uint64_t tick)
{
    if (tick <= track->structure_tick) {
        return;
    }
    track->structure_tick = tick;
    if (!structure->alive) {
        track->gone_tick = track->structure.alive ? tick : track->gone_tick;
        track->structure.alive = false;
        return;
    }
    if (!track->structure.alive || structure->generation != track->structure.generation ||
        structure->blueprint != track->structure.blueprint ||
        structure->part_count != track->structure.part_count) {
        track->born_tick = tick;
        track->built = false;
        track->drawn_tick = 0;
        track->correction = (Correction){0};
    }
    track->outdated |= !track->built || memcmp(structure->levels, track->structure.levels,
                                               structure->part_count) != 0;
    track->structure = *structure;
}

void track_take_state(Track *track, const CraftState *state, uint64_t tick)
{
    track->state_ticks[history_slot(tick)] = tick;
    track->states[history_slot(tick)] = *state;
    track->newest_tick = tick > track->newest_tick ? tick : track->newest_tick;
    track->has_news = true;
}

bool track_build(Track *track, const Catalogue *catalogue, Blueprint *blueprint)
{
    if (blueprint->part_count != track->structure.part_count) {
        return false;
    }
    uint16_t health[DESIGN_MAX_PARTS];
    bool any_part = false;
    bool same_parts = track->built;
    for (uint16_t part = 0; part < blueprint->part_count; part++) {
        health[part] = health_from_level(track->structure.levels[part],
                                         catalogue->parts[blueprint->parts[part].type].health);
        any_part |= health[part] > 0;
        same_parts = same_parts && (health[part] > 0) == (track->airframe.health.items[part] > 0);
    }
    if (!any_part) {
        return false;
    }
    if (same_parts) {
        memcpy(track->airframe.health.items, health, blueprint->part_count * sizeof *health);
    } else {
        airframe_build(&track->airframe, catalogue, blueprint, health, 1);
    }
    track->built = true;
    track->outdated = false;
    track->revision++;
    return true;
}

/* Without torque. A wreck tumbles fast, and its axis of spin wanders as it does. */
static Motion tumbled(Motion centre, const MassProperties *mass, double span_s)
{
    const Vec3 momentum =
        quat_rotate(centre.orientation,
                    mat3_apply(mass->inertia, quat_unrotate(centre.orientation, centre.spin)));
    centre.orientation = rotation_advance(centre.orientation, momentum, &mass->principal, span_s);
    centre.spin = rotation_spin(centre.orientation, momentum, &mass->principal);
    return centre;
}

static Motion carried_forward(Motion centre, const CraftPose *pose, const MassProperties *mass,
                              double span_s, const GravityField *gravity)
{
    const Vec3 twist = quat_rotate(centre.orientation, pose->twist);
    const Vec3 steered = vec3_scale(twist, thrust_reach(span_s, TWIST_PERSISTS_S));
    const Motion unsteered = tumbled(centre, mass, span_s);

    /* The thrust turns with the ship while it lasts; a third of the way gives the right mean. */
    const double pushed_s = scalar_min(span_s, THRUST_PERSISTS_S);
    const Vec3 turn = vec3_add_scaled(vec3_scale(twist, thrust_reach(pushed_s, TWIST_PERSISTS_S)),
                                      centre.spin, pushed_s);
    const Quat thrusting = quat_mul(quat_from_angular_velocity(turn, 1.0 / 3), centre.orientation);
    const Vec3 thrust = quat_rotate(thrusting, vec3_scale(pose->thrust, THRUST_KEPT));
    const Vec3 pull = reckon_gravity(gravity, centre.position);
    const Vec3 coasted = vec3_add_scaled(
        centre.position, vec3_add_scaled(centre.velocity, pull, span_s / 2), span_s);
    return (Motion){
        vec3_add_scaled(coasted, thrust, thrust_reach(span_s, THRUST_PERSISTS_S)),
        vec3_add_scaled(vec3_add_scaled(centre.velocity, pull, span_s), thrust, pushed_s),
        quat_mul(quat_from_angular_velocity(steered, 1), unsteered.orientation),
        vec3_add_scaled(unsteered.spin, twist, scalar_min(span_s, TWIST_PERSISTS_S)),
    };
}

/* The states of this craft on either side of an instant; 0 where there is none. */
static void find_states(const Track *track, double tick, uint64_t *before, uint64_t *after)
{
    *before = tick >= (double)track->newest_tick ? track->newest_tick : 0;
    *after = 0;
    for (size_t i = 0; tick < (double)track->newest_tick && i < CRAFT_HISTORY; i++) {
        const uint64_t known = track->state_ticks[i];
        if (known >= track->born_tick && (double)known <= tick && known > *before) {
            *before = known;
        } else if ((double)known > tick && (*after == 0 || known < *after)) {
            *after = known;
        }
    }
}

CraftPose track_pose_at(const Track *track, double tick, const GravityField *gravity)
{
    uint64_t before = 0;
    uint64_t after = 0;
    find_states(track, tick, &before, &after);
    CraftPose pose =
        craft_pose_from_state(&track->states[history_slot(before != 0 ? before : after)]);
    if (before == 0) {
        return pose;
    }
    /* It is the centre of mass that moves smoothly. */
    const Vec3 offset = track->airframe.mass.centre;
    const double since_s = (tick - (double)before) * TICK_SECONDS;
    Motion centre = motion_at_offset(pose.grid, offset);
    if (after == 0) {
        centre = carried_forward(centre, &pose, &track->airframe.mass,
                                 scalar_min(since_s, LONGEST_GUESS_S), gravity);
    } else {
        const Motion next = craft_pose_from_state(&track->states[history_slot(after)]).grid;
        const double span_s = (double)(after - before) * TICK_SECONDS;
        centre = motion_between(centre, motion_at_offset(next, offset), span_s, since_s / span_s);
    }
    pose.grid = motion_at_offset(centre, vec3_negate(offset));
    return pose;
}

/* A far craft's last state may be seconds old, and following its tumble from there is the dearest
 * part of drawing it. So that is done only now and then, and in between it keeps its spin. */
static CraftPose next_pose(Track *track, double tick, const GravityField *gravity)
{
    if (track->has_news || track->drawn_tick == 0 ||
        tick < (double)track->newest_tick + OLD_STATE_TICKS ||
        tick > (double)track->newest_tick + LONGEST_GUESS_S * TICKS_PER_SECOND ||
        fabs(tick - track->guessed_tick) > GUESS_TICKS) {
        track->guessed_tick = tick;
        return track_pose_at(track, tick, gravity);
    }
    const double span_s = (tick - track->drawn_tick) * TICK_SECONDS;
    const Vec3 offset = track->airframe.mass.centre;
    Motion centre = motion_at_offset(track->drawn.grid, offset);
    centre.position = vec3_add_scaled(centre.position, centre.velocity, span_s);
    centre.orientation = rotation_of_sphere(centre.orientation, centre.spin, span_s);
    CraftPose pose = track->drawn;
    pose.grid = motion_at_offset(centre, vec3_negate(offset));
    return pose;
}

CraftPose track_draw(Track *track, double tick, const GravityField *gravity)
{
    if (track->has_news && track->drawn_tick != 0) {
        correction_absorb(&track->correction, track->drawn.grid,
                          track_pose_at(track, track->drawn_tick, gravity).grid);
    }
    correction_fade(&track->correction, (tick - track->drawn_tick) * TICK_SECONDS, FADE_S);
    track->drawn = next_pose(track, tick, gravity);
    track->drawn_tick = tick;
    track->has_news = false;
    if (track->airframe.fuel_share != track->drawn.fuel_share) {
        airframe_set_fuel(&track->airframe, track->drawn.fuel_share);
    }
    CraftPose pose = track->drawn;
    pose.grid = correction_apply(&track->correction, pose.grid);
    return pose;
}

static Vec3 wish_of(Vec3 shares, double gain)
{
    return vec3(scalar_clamp(shares.x / gain, -1, 1), scalar_clamp(shares.y / gain, -1, 1),
                scalar_clamp(shares.z / gain, -1, 1));
}

const double *track_throttles(Track *track, const CraftPose *pose, BoostRules boost)
{
    Airframe *airframe = &track->airframe;
    if (track->mixed.revision == track->revision &&
        vec3_distance(track->mixed.thrust, pose->thrust) +
                vec3_distance(track->mixed.twist, pose->twist) ==
            0) {
        return track->throttles.items;
    }
    track->mixed.revision = track->revision;
    track->mixed.thrust = pose->thrust;
    track->mixed.twist = pose->twist;
    Allocator *allocator = airframe_allocator(airframe);
    const Vec3 move =
        allocator_shares(allocator, PUSH_MOVE, vec3_scale(pose->thrust, airframe->mass.mass));
    const Vec3 turn =
        allocator_shares(allocator, PUSH_TURN, mat3_apply(airframe->mass.inertia, pose->twist));

    /* Half way to a full boost, so that the wire's rounding does not pass for one. */
    const double hardest = scalar_max(fabs(move.x), scalar_max(fabs(move.y), fabs(move.z)));
    const double gain = hardest > (1 + boost.thrust) / 2 ? boost.thrust : 1;
    LIST_RESERVE(track->throttles, airframe->thrusters.count);
    allocator_mix(allocator, wish_of(move, gain), wish_of(turn, gain), track->throttles.items);
    for (uint32_t i = 0; i < airframe->thrusters.count; i++) {
        track->throttles.items[i] *= gain;
    }
    return track->throttles.items;
}
