#include "shared/ship/airframe.h"

#include <string.h>

#include "shared/ship/clusters.h"

/* As fuel burns, the pushes are solved again each time that the centre of mass has moved by this
 * share of the radius of gyration. Half of it is the most that a clean push then leaks. */
#define REALLOCATION_STEP 0.002

#define NOT_ALLOCATED (-1.0)

static void set_health(Airframe *airframe, const uint16_t *health)
{
    const Blueprint *blueprint = airframe->blueprint;
    LIST_RESERVE(airframe->health, blueprint->part_count);
    airframe->health.count = blueprint->part_count;
    if (health != NULL) {
        memmove(airframe->health.items, health, blueprint->part_count * sizeof *health);
        return;
    }
    memset(airframe->health.items, 0, blueprint->part_count * sizeof *health);
    uint16_t attached[DESIGN_MAX_PARTS];
    const uint16_t count = clusters_reach(blueprint, NULL, blueprint->core, attached);
    for (uint16_t i = 0; i < count; i++) {
        airframe->health.items[attached[i]] = airframe_figures(airframe, attached[i])->health;
    }
}

static uint8_t covered_faces(const Airframe *airframe, uint16_t part)
{
    unsigned faces = 0;
    for (Direction face = 0; face < DIRECTION_COUNT; face++) {
        const uint16_t other = airframe->blueprint->neighbours[part][face];
        if (other != NO_PART && airframe->health.items[other] > 0) {
            faces |= 1U << face;
        }
    }
    return (uint8_t)faces;
}

/* Marks the outermost block at each end of every row of cells. */
static void find_clear_lines(Airframe *airframe, Direction way)
{
    Block *blocks = airframe->blocks.items;
    const int axis = (int)way / 2;
    const Vec3 outward = direction_vector(way);
    uint16_t outermost[DESIGN_MAX_PARTS]; /* a block, per row */
    memset(outermost, 0xff, airframe->blueprint->part_count * sizeof *outermost);
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        uint16_t *last = &outermost[airframe->blueprint->lines[blocks[i].part][axis]];
        if (*last == NO_PART) {
            blocks[i].clear_lines |= (uint8_t)(1U << way);
            *last = (uint16_t)i;
        } else if (vec3_dot(vec3_sub(blocks[i].centre, blocks[*last].centre), outward) > 0) {
            blocks[*last].clear_lines &= (uint8_t) ~(1U << way);
            blocks[i].clear_lines |= (uint8_t)(1U << way);
            *last = (uint16_t)i;
        }
    }
}

bool airframe_is_blocked(const Airframe *airframe, const Block *block)
{
    const PartFigures *figures = airframe_figures(airframe, block->part);
    const Direction forward =
        orientation_forward(airframe->blueprint->parts[block->part].orientation);
    if (figures->shot_speed > 0) {
        return !faces_have(block->clear_lines, forward);
    }
    return figures->thrust > 0 && airframe->catalogue->clear_exhausts &&
           !faces_have(block->clear_lines, direction_opposite(forward));
}

static void fit_part(Airframe *airframe, const Block *block)
{
    const Part part = airframe->blueprint->parts[block->part];
    const PartFigures *figures = airframe_figures(airframe, block->part);
    const Vec3 centre = block->centre;
    const Vec3 forward = direction_vector(orientation_forward(part.orientation));
    const bool blocked = airframe_is_blocked(airframe, block);

    mass_moments_add_cube(&airframe->dry, figures->dry_mass, centre);
    if (figures->fuel > 0) {
        mass_moments_add_cube(&airframe->full_fuel, figures->fuel, centre);
    }
    if (figures->thrust > 0 && !blocked) {
        LIST_APPEND(airframe->thrusters, (Thruster){centre, vec3_scale(forward, figures->thrust),
                                                    block->part, part.group});
    }
    if (figures->shot_speed > 0) {
        const Vec3 muzzle = vec3_add_scaled(centre, forward, CELL_SIZE / 2);
        LIST_APPEND(airframe->guns,
                    (Gun){muzzle, forward, block->part, part.type, blocked, part_weapon(figures),
                          part_fire_group(part, airframe->catalogue)});
    }
}

static double farthest_corner(const Airframe *airframe, Vec3 from)
{
    double farthest_squared = 0;
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        const Vec3 offset = vec3_sub(airframe->blocks.items[i].centre, from);
        const double half = CELL_SIZE / 2;
        const Vec3 corner = {fabs(offset.x) + half, fabs(offset.y) + half, fabs(offset.z) + half};
        farthest_squared = scalar_max(farthest_squared, vec3_length_squared(corner));
    }
    return sqrt(farthest_squared);
}

static Vec3 nearest_block(const Airframe *airframe, Vec3 to)
{
    Vec3 nearest = to;
    double least = HUGE_VAL;
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        const Vec3 centre = airframe->blocks.items[i].centre;
        if (vec3_length_squared(vec3_sub(centre, to)) < least) {
            least = vec3_length_squared(vec3_sub(centre, to));
            nearest = centre;
        }
    }
    return nearest;
}

static MassProperties mass_with_fuel(const Airframe *airframe, double fuel_share)
{
    const MassMoments moments =
        mass_moments_add_scaled(airframe->dry, &airframe->full_fuel, fuel_share);
    return mass_properties_from_moments(&moments);
}

void airframe_build(Airframe *airframe, const Catalogue *catalogue, Blueprint *blueprint,
                    const uint16_t *health, double fuel_share)
{
    if (airframe->blueprint != blueprint) {
        blueprint_release(airframe->blueprint);
        airframe->blueprint = blueprint_retain(blueprint);
    }
    airframe->catalogue = catalogue;
    airframe->inertia_is_fixed = false;
    set_health(airframe, health);

    airframe->blocks.count = 0;
    airframe->thrusters.count = 0;
    airframe->guns.count = 0;
    airframe->dry = (MassMoments){0};
    airframe->full_fuel = (MassMoments){0};
    for (uint16_t part = 0; part < blueprint->part_count; part++) {
        if (airframe->health.items[part] > 0) {
            LIST_APPEND(airframe->blocks, (Block){cell_centre(blueprint->parts[part].at), part,
                                                  .covered_faces = covered_faces(airframe, part)});
        }
    }
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        find_clear_lines(airframe, way);
    }
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        fit_part(airframe, &airframe->blocks.items[i]);
    }

    const MassProperties full = mass_with_fuel(airframe, 1);
    airframe->when_full.centre = full.centre;
    airframe->aim_point = nearest_block(airframe, full.centre);
    airframe->when_full.radius = farthest_corner(airframe, full.centre);
    airframe->when_full.gyration_radius = mass_radius_of_gyration(&full);
    airframe->allocated_step = NOT_ALLOCATED;
    airframe_set_fuel(airframe, fuel_share);
}

void airframe_reserve(Airframe *airframe)
{
    enum {
        PARTS = 80,
        THRUSTERS = 32,
        GUNS = 8,
    };
    LIST_RESERVE(airframe->health, PARTS);
    LIST_RESERVE(airframe->blocks, PARTS);
    LIST_RESERVE(airframe->thrusters, THRUSTERS);
    LIST_RESERVE(airframe->guns, GUNS);
    LIST_RESERVE(airframe->allocator.bank_of, THRUSTERS);
    LIST_RESERVE(airframe->allocator.effects, THRUSTERS);
    LIST_RESERVE(airframe->allocator.throttles, PUSH_COUNT * THRUSTERS);
}

void airframe_free(Airframe *airframe)
{
    blueprint_release(airframe->blueprint);
    free(airframe->health.items);
    free(airframe->blocks.items);
    free(airframe->thrusters.items);
    free(airframe->guns.items);
    allocator_free(&airframe->allocator);
    *airframe = (Airframe){0};
}

uint16_t airframe_plating(const Airframe *airframe, uint16_t part)
{
    uint32_t plating = airframe_figures(airframe, part)->plating;
    for (Direction face = 0; face < DIRECTION_COUNT; face++) {
        const uint16_t other = airframe->blueprint->neighbours[part][face];
        if (other != NO_PART && airframe->health.items[other] > 0) {
            plating += airframe_figures(airframe, other)->cover;
        }
    }
    return (uint16_t)scalar_min(plating, airframe->catalogue->most_plating);
}

uint32_t airframe_magazine(const Airframe *airframe)
{
    uint32_t missiles = 0;
    for (uint32_t i = 0; i < airframe->guns.count; i++) {
        const Gun *gun = &airframe->guns.items[i];
        missiles += gun->blocked ? 0 : airframe->catalogue->parts[gun->type].missiles;
    }
    return missiles;
}

bool airframe_has_weapon(const Airframe *airframe, WeaponKind kind)
{
    for (uint32_t i = 0; i < airframe->guns.count; i++) {
        if (airframe->guns.items[i].kind == kind && !airframe->guns.items[i].blocked) {
            return true;
        }
    }
    return false;
}

void airframe_set_fuel(Airframe *airframe, double fuel_share)
{
    airframe->fuel_share = fuel_share;
    airframe->allocator_is_current = false;
    const Mat3 inertia = airframe->mass.inertia;
    airframe->mass = mass_with_fuel(airframe, fuel_share);
    if (airframe->inertia_is_fixed) {
        airframe_fix_inertia(airframe, inertia);
    }
    airframe->radius = airframe->when_full.radius +
                       vec3_distance(airframe->mass.centre, airframe->when_full.centre);
}

void airframe_fix_inertia(Airframe *airframe, Mat3 inertia)
{
    airframe->inertia_is_fixed = true;
    airframe->mass.inertia = inertia;
    airframe->mass.principal = eigen_of_symmetric(inertia);
}

double airframe_fuel(const Airframe *airframe)
{
    return airframe->full_fuel.mass * airframe->fuel_share;
}

double airframe_condition(const Airframe *airframe)
{
    double health = 0;
    double whole = 0;
    for (uint16_t part = 0; part < airframe->blueprint->part_count; part++) {
        health += airframe->health.items[part];
        whole += airframe_figures(airframe, part)->health;
    }
    return health / whole;
}

/* Draining tanks move the centre along a straight line. The allocator is set for the nearest of
 * some fixed stops on that line, so it depends on the fuel left and not on when it was last used:
 * a restored world and a client's prediction get the same throttles. */
void airframe_update_allocator(Airframe *airframe)
{
    const Vec3 full_centre = airframe->when_full.centre;
    const double gyration_radius = airframe->when_full.gyration_radius;
    const double spacing = REALLOCATION_STEP * gyration_radius;
    const double step = scalar_round(vec3_distance(airframe->mass.centre, full_centre) / spacing);
    if (step != airframe->allocated_step) {
        const Vec3 dry_centre = vec3_scale(airframe->dry.first, 1 / airframe->dry.mass);
        const Vec3 line = vec3_normalize_or(vec3_sub(dry_centre, full_centre), VEC3_ZERO);
        allocator_reset(&airframe->allocator, airframe->thrusters.items, airframe->thrusters.count,
                        vec3_add_scaled(full_centre, line, step * spacing), gyration_radius);
        airframe->allocated_step = step;
    }
    airframe->allocator_is_current = true;
}

void airframe_prefetch(const Airframe *airframe)
{
    const Allocator *allocator = &airframe->allocator;
    const size_t banks = allocator->effects.count;
    memory_prefetch(allocator->pushes, sizeof allocator->pushes);
    LIST_PREFETCH(allocator->bank_of);
    LIST_PREFETCH(allocator->effects);
    memory_prefetch(allocator->throttles.items, PUSH_COUNT * banks * sizeof(double));
}

Wrench airframe_wrench(const Airframe *airframe, const double *throttles)
{
    Wrench net = {0};
    for (uint32_t i = 0; i < airframe->thrusters.count; i++) {
        const Thruster *thruster = &airframe->thrusters.items[i];
        const Vec3 force = vec3_scale(thruster->force, throttles[i]);
        net.force = vec3_add(net.force, force);
        net.torque = vec3_add(
            net.torque, vec3_cross(vec3_sub(thruster->position, airframe->mass.centre), force));
    }
    return net;
}

double airframe_agility(Airframe *airframe, int push)
{
    const double strength = allocator_push(airframe_allocator(airframe), push).strength;
    if (push < PUSH_TURN) {
        return strength / airframe->mass.mass;
    }
    const int axis = (push - PUSH_TURN) / 2;
    return strength / mat3_at(airframe->mass.inertia, axis, axis);
}

double airframe_fuel_flow(const Airframe *airframe, const double *throttles)
{
    double thrust = 0;
    for (uint32_t i = 0; i < airframe->thrusters.count; i++) {
        const Vec3 force = airframe->thrusters.items[i].force; /* it lies along an axis */
        thrust += fabs(force.x + force.y + force.z) * throttles[i];
    }
    return thrust / airframe->catalogue->exhaust_speed;
}
