#include "shared/physics/hull_contact.h"

#include <assert.h>

#include "shared/physics/broad_phase.h"
#include "shared/physics/cube_contact.h"

/* Past this depth the blocks' own normals no longer agree on a way out. */
#define ENTANGLED_DEPTH 0.5 /* m */

/* Blocks of two hulls farther apart than this are not compared; the probe's horizon shrinks to
 * make up for it. */
#define LOOKAHEAD 1.0 /* m */

#define BLOCK_DIAGONAL (CELL_SIZE * 1.7320508075688772)

/* A sphere this large is flat enough to touch a block at its corners as well. */
#define FLAT_RADIUS 50.0 /* m */

enum {
    /* In the units of budget.h. */
    SEPARATION_WORK = 10,
    OFFER_WORK = 8,
    SPHERE_WORK = 3,
};

/* A probe under way, in the design axes of `hull`. */
typedef struct {
    const Shape *hull, *other;
    bool hull_is_first;
    Mat3 to_world;
    Vec3 other_centre;     /* m */
    Vec3 other_velocity;   /* m/s, relative to the hull's centre of mass */
    Vec3 spin, other_spin; /* rad/s; a sphere's does not move its surface, so it is 0 here */
    double corner_speed;   /* m/s that spin adds at the blocks' corners, over their centres */
    double acceleration;   /* m/s^2: the most that tumbling can change a closing speed */
    ContactPoint deepest;  /* only its gap and parts are kept */
    PointPicker *picker;
    Probe *probe;
} Comparison;

/* Conservative advancement: two convex pieces cannot meet before their gap along a separating
 * direction is used up, closing as fast as they can and gaining as fast as they can. */
static void limit_clear_time(Comparison *comparison, double gap, double closing)
{
    const double room = scalar_max(gap, CONTACT_SKIN / 2);
    const double gain = comparison->acceleration;
    double *clear_s = &comparison->probe->clear_s;
    if (room < *clear_s * (closing + gain * *clear_s / 2)) {
        const double root = sqrt(closing * closing + 2 * gain * room);
        *clear_s = closing > 0 ? 2 * room / (root + closing) : (root - closing) / gain;
    }
}

/* The fastest that any point of our block now closes on the other's piece along the normal. */
static double closing_limit(const Comparison *comparison, const Block *ours, Vec3 their_centre,
                            Vec3 normal)
{
    const Vec3 own = vec3_cross(comparison->spin,
                                vec3_sub(ours->centre, comparison->hull->airframe->mass.centre));
    const Vec3 theirs = vec3_add(
        comparison->other_velocity,
        vec3_cross(comparison->other_spin, vec3_sub(their_centre, comparison->other_centre)));
    return vec3_dot(vec3_sub(own, theirs), normal) + comparison->corner_speed;
}

static void note_depth(Comparison *comparison, double gap, uint16_t part, uint16_t other_part)
{
    if (gap < comparison->deepest.gap) {
        comparison->deepest.gap = gap;
        comparison->deepest.part[!comparison->hull_is_first] = part;
        comparison->deepest.part[comparison->hull_is_first] = other_part;
    }
}

/* `from_other` places the point relative to the other body's centre; the normal points at it. */
static void offer(Comparison *comparison, Vec3 from_other, Vec3 normal, double gap, uint16_t part,
                  uint16_t other_part)
{
    const int own = !comparison->hull_is_first;
    const Vec3 offset =
        vec3_sub(comparison->other->motion.position, comparison->hull->motion.position);
    ContactPoint point = {.gap = gap};
    point.normal = vec3_scale(mat3_apply(comparison->to_world, normal), own == 0 ? 1 : -1);
    point.arm[1 - own] = mat3_apply(comparison->to_world, from_other);
    point.arm[own] = vec3_add(point.arm[1 - own], offset);
    point.part[own] = part;
    point.part[1 - own] = other_part;
    picker_offer(comparison->picker, &point);
    comparison->probe->work += OFFER_WORK;
}

/* `outside` runs from a point on the block to the sphere's centre. */
static void offer_sphere_point(Comparison *comparison, const Block *block, Vec3 outside)
{
    const double distance = vec3_length(outside);
    const double radius = comparison->other->radius;
    comparison->probe->work++;
    if (distance - radius < CONTACT_SKIN) {
        const Vec3 normal = vec3_scale(outside, 1 / distance);
        offer(comparison, vec3_scale(normal, -radius), normal, distance - radius, block->part,
              NO_PART);
    }
}

/* The sphere's centre is in the block. It leaves by the nearest open face. */
static void compare_buried_sphere(Comparison *comparison, const Block *block, Vec3 offset)
{
    const double radius = comparison->other->radius;
    double gap = -CELL_SIZE - radius;
    Vec3 normal = VEC3_UP;
    for (Direction face = 0; face < DIRECTION_COUNT; face++) {
        const double face_gap = vec3_dot(offset, direction_vector(face)) - HALF_CELL - radius;
        if (!faces_have(block->covered_faces, face) && face_gap > gap) {
            gap = face_gap;
            normal = direction_vector(face);
        }
    }
    limit_clear_time(comparison, gap,
                     closing_limit(comparison, block, comparison->other_centre, normal));
    note_depth(comparison, gap, block->part, NO_PART);
    offer(comparison, vec3_scale(normal, -radius), normal, gap, block->part, NO_PART);
}

static void compare_block_with_sphere(Comparison *comparison, const Block *block)
{
    const Vec3 offset = vec3_sub(comparison->other_centre, block->centre);
    const Vec3 nearest = {scalar_clamp(offset.x, -HALF_CELL, HALF_CELL),
                          scalar_clamp(offset.y, -HALF_CELL, HALF_CELL),
                          scalar_clamp(offset.z, -HALF_CELL, HALF_CELL)};
    const Vec3 outside = vec3_sub(offset, nearest);
    comparison->probe->work += SPHERE_WORK;
    const double distance = vec3_length(outside);
    if (distance < 1e-12) {
        compare_buried_sphere(comparison, block, offset);
        return;
    }
    const double gap = distance - comparison->other->radius;
    const Vec3 normal = vec3_scale(outside, 1 / distance);
    limit_clear_time(comparison, gap,
                     closing_limit(comparison, block, comparison->other_centre, normal));
    if (gap >= CONTACT_SKIN) {
        return;
    }
    note_depth(comparison, gap, block->part, NO_PART);
    if (!leads_into_neighbour(outside, block->covered_faces, 1e-9)) {
        offer_sphere_point(comparison, block, outside);
    }
    for (int corner = 0;
         comparison->other->radius > FLAT_RADIUS && gap > -ENTANGLED_DEPTH && corner < 8;
         corner++) {
        const Vec3 signs = {corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1};
        offer_sphere_point(comparison, block, vec3_add_scaled(offset, signs, HALF_CELL));
    }
}

/* Only the blocks that can swing near the line of the sphere's flight within a tick matter. */
static void compare_with_sphere(Comparison *comparison)
{
    const Airframe *airframe = comparison->hull->airframe;
    const double sway = comparison->hull->spin_limit * airframe->radius * TICK_SECONDS;
    const double reach = comparison->other->radius + BLOCK_DIAGONAL / 2 + CONTACT_SKIN + sway;
    const Vec3 flight = vec3_scale(comparison->other_velocity, TICK_SECONDS);
    const double per_length_squared = 1 / scalar_max(vec3_length_squared(flight), 1e-12);
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        const Block *block = &airframe->blocks.items[i];
        const Vec3 offset = vec3_sub(block->centre, comparison->other_centre);
        const double nearest = scalar_clamp(vec3_dot(offset, flight) * per_length_squared, 0, 1);
        if (vec3_length_squared(vec3_add_scaled(offset, flight, -nearest)) <= reach * reach) {
            compare_block_with_sphere(comparison, block);
        }
    }
    comparison->probe->work += airframe->blocks.count / 2;
}

/* `theirs` has been moved into our design axes. */
static void compare_blocks(Comparison *comparison, const CubeAxes *axes, const Block *ours,
                           const Block *theirs)
{
    const Vec3 offset = vec3_sub(theirs->centre, ours->centre);
    const Separation widest = cubes_separation(axes, offset, 0, 0);
    comparison->probe->work += SEPARATION_WORK;
    limit_clear_time(comparison, widest.gap,
                     closing_limit(comparison, ours, theirs->centre, widest.normal));
    if (widest.gap >= CONTACT_SKIN) {
        return;
    }
    note_depth(comparison, widest.gap, ours->part, theirs->part);
    /* An open way out that is far longer than the shortest means these two only meet at a seam. */
    const Separation open =
        cubes_separation(axes, offset, ours->covered_faces, theirs->covered_faces);
    if (open.gap < 3 * scalar_min(widest.gap, 0) - 10 * CONTACT_SKIN) {
        return;
    }
    CubePoint points[CUBE_MAX_POINTS];
    const int count = cubes_contact(axes, offset, open, points);
    comparison->probe->work += 4 * (int64_t)SEPARATION_WORK;
    for (int i = 0; i < count; i++) {
        if (points[i].gap < CONTACT_SKIN) {
            const Vec3 point = vec3_add(ours->centre, points[i].position);
            offer(comparison, vec3_sub(point, comparison->other_centre), open.normal, points[i].gap,
                  ours->part, theirs->part);
        }
    }
}

static bool box_holds(const Box *box, Vec3 point)
{
    return boxes_overlap(box, &(Box){point, point});
}

static void compare_with_hull(Comparison *comparison)
{
    const Airframe *ours = comparison->hull->airframe;
    const Airframe *theirs = comparison->other->airframe;
    const CubeAxes axes = cube_axes(mat3_mul(mat3_transpose(comparison->to_world),
                                             quat_to_mat3(comparison->other->motion.orientation)));
    const double range = BLOCK_DIAGONAL + LOOKAHEAD;
    const double sway = vec3_length(comparison->spin) * ours->radius +
                        vec3_length(comparison->other_spin) * theirs->radius;
    limit_clear_time(comparison, LOOKAHEAD, vec3_length(comparison->other_velocity) + sway);

    /* Only their blocks near our bounds matter, and only ours near those. */
    const Box no_box = {{HUGE_VAL, HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL, -HUGE_VAL}};
    Box our_bounds = no_box;
    for (uint32_t i = 0; i < ours->blocks.count; i++) {
        our_bounds = box_including(our_bounds, ours->blocks.items[i].centre);
    }
    our_bounds = box_widened(our_bounds, range);
    Block near[DESIGN_MAX_PARTS];
    uint32_t near_count = 0;
    Box near_bounds = no_box;
    for (uint32_t i = 0; i < theirs->blocks.count; i++) {
        Block block = theirs->blocks.items[i];
        block.centre = vec3_add(comparison->other_centre,
                                mat3_apply(axes.turn, vec3_sub(block.centre, theirs->mass.centre)));
        if (box_holds(&our_bounds, block.centre)) {
            near[near_count++] = block;
            near_bounds = box_including(near_bounds, block.centre);
        }
    }
    near_bounds = box_widened(near_bounds, range);
    comparison->probe->work += ours->blocks.count + theirs->blocks.count + 4 * SEPARATION_WORK;

    for (uint32_t i = 0; i < ours->blocks.count && comparison->deepest.gap > -ENTANGLED_DEPTH;
         i++) {
        const Block *block = &ours->blocks.items[i];
        if (!box_holds(&near_bounds, block->centre)) {
            continue;
        }
        comparison->probe->work += near_count / 4;
        for (uint32_t j = 0; j < near_count; j++) {
            if (vec3_length_squared(vec3_sub(near[j].centre, block->centre)) < range * range) {
                compare_blocks(comparison, &axes, block, &near[j]);
            }
        }
    }
}

/* A point at radius r swings round at up to w^2 r, and Euler's equations change w at up to w^2. */
static double tumbling_acceleration(const Shape *shape)
{
    return 2 * shape->spin_limit * shape->spin_limit * shape->radius;
}

void hull_probe(const Shape *a, const Shape *b, Probe *probe)
{
    const Shape *hull = a->airframe != NULL ? a : b;
    const Shape *other = hull == a ? b : a;
    assert(hull->airframe != NULL);
    const Mat3 to_world = quat_to_mat3(hull->motion.orientation);
    const Vec3 offset = vec3_sub(other->motion.position, hull->motion.position);
    const Vec3 other_spin = other->airframe != NULL ? other->motion.spin : VEC3_ZERO;
    PointPicker picker;
    picker_begin(&picker, a, b);
    Comparison comparison = {
        .hull = hull,
        .other = other,
        .hull_is_first = hull == a,
        .to_world = to_world,
        .other_centre =
            vec3_add(hull->airframe->mass.centre, mat3_apply_transposed(to_world, offset)),
        .other_velocity = mat3_apply_transposed(
            to_world, vec3_sub(other->motion.velocity, hull->motion.velocity)),
        .spin = mat3_apply_transposed(to_world, hull->motion.spin),
        .other_spin = mat3_apply_transposed(to_world, other_spin),
        .corner_speed =
            (vec3_length(hull->motion.spin) + vec3_length(other_spin)) * BLOCK_DIAGONAL / 2,
        .acceleration = tumbling_acceleration(a) + tumbling_acceleration(b),
        .picker = &picker,
        .probe = probe,
    };
    probe->clear_s = TICK_SECONDS;
    probe->work = 0;
    if (other->airframe != NULL) {
        compare_with_hull(&comparison);
    } else {
        compare_with_sphere(&comparison);
    }

    if (comparison.deepest.gap > -ENTANGLED_DEPTH) {
        picker_finish(&picker, &probe->manifold);
        return;
    }
    ContactPoint *point = &probe->manifold.points[0];
    *point = contact_between_centres(a, b);
    point->gap = comparison.deepest.gap;
    point->part[0] = comparison.deepest.part[0];
    point->part[1] = comparison.deepest.part[1];
    probe->manifold.count = 1;
    probe->clear_s = TICK_SECONDS;
}

double hull_reach(const Airframe *airframe, Quat orientation, Vec3 direction)
{
    const Vec3 along = quat_unrotate(orientation, direction);
    double reach = -HUGE_VAL;
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        reach = scalar_max(
            reach,
            vec3_dot(vec3_sub(airframe->blocks.items[i].centre, airframe->mass.centre), along));
    }
    return reach + cube_half_width(along);
}
