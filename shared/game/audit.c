#include "shared/game/audit.h"

#define UNIT_TOLERANCE 1e-9
#define MASS_TOLERANCE 1e-9 /* as a share */
#define FASTEST 1e7         /* m/s or rad/s: far past anything in a match */

enum {
    MAX_NEAR_PLANETS = 8
};

/* Those that reach into the arena. */
typedef struct {
    BodyId bodies[MAX_NEAR_PLANETS];
    uint32_t count;
} NearPlanets;

static bool audit_numbers(const Bodies *bodies, BodyId body, Error *error)
{
    const double sizes = vec3_length_squared(bodies->position[body]) + bodies->mass[body] +
                         vec3_length_squared(bodies->gravity[body]) + bodies->radius[body];
    const double rates =
        vec3_length_squared(bodies->velocity[body]) + vec3_length_squared(bodies->spin[body]);
    if (!isfinite(sizes) || !(rates < FASTEST * FASTEST)) {
        return error_set(error, "its state is not finite");
    }
    if (!(bodies->radius[body] > 0) ||
        !(bodies->mass[body] > 0 || body_is(bodies, body, BODY_SHOT))) {
        return error_set(error, "its radius or mass is not positive");
    }
    const Quat q = bodies->orientation[body];
    return fabs(q.w * q.w + q.x * q.x + q.y * q.y + q.z * q.z - 1) < UNIT_TOLERANCE ||
           error_set(error, "its orientation is not a unit quaternion");
}

/* A craft may curl round a planet's edge, so it is judged by the centres of its parts. */
static bool is_inside_planet(const World *world, BodyId body, BodyId planet)
{
    const Bodies *bodies = &world->physics.bodies;
    const Vec3 centre = bodies->position[planet];
    const double radius = bodies->radius[planet];
    const double squared = vec3_length_squared(vec3_sub(bodies->position[body], centre));
    const double reach = radius + bodies->radius[body];
    if (!body_is(bodies, body, BODY_HULL) || squared > reach * reach) {
        return squared < radius * radius;
    }
    const Airframe *airframe = &world_craft(world, body)->airframe;
    const Motion grid = world_grid_motion(world, body);
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        const Motion part = motion_at_offset(grid, airframe->blocks.items[i].centre);
        if (vec3_distance(part.position, centre) < radius) {
            return true;
        }
    }
    return false;
}

static bool audit_place(const World *world, const NearPlanets *near, BodyId body, Error *error)
{
    const double boundary = world->def.rules.physics.boundary_radius;
    if (!(vec3_length_squared(world->physics.bodies.position[body]) < boundary * boundary)) {
        return error_set(error, "it is outside the arena");
    }
    for (uint32_t i = 0; i < near->count; i++) {
        if (is_inside_planet(world, body, near->bodies[i])) {
            return error_set(error, "it is inside planet %u", near->bodies[i]);
        }
    }
    return true;
}

static bool audit_mass(const World *world, BodyId body, Error *error)
{
    const Airframe *airframe = &world_craft(world, body)->airframe;
    double mass = 0;
    for (uint16_t part = 0; part < airframe->blueprint->part_count; part++) {
        const PartFigures *figures = airframe_figures(airframe, part);
        if (airframe->health.items[part] > 0) {
            mass += figures->dry_mass + airframe->fuel_share * figures->fuel;
        }
    }
    const double actual = world->physics.bodies.mass[body];
    return (airframe->fuel_share >= 0 && airframe->fuel_share <= 1 &&
            fabs(actual - mass) <= MASS_TOLERANCE * mass) ||
           error_set(error, "its mass is %.3f kg, but its parts and fuel weigh %.3f", actual, mass);
}

bool world_audit(const World *world, Error *error)
{
    static const char *const KINDS[BODY_KIND_COUNT] = {"planet", "asteroid", "craft", "shot"};
    const Bodies *bodies = &world->physics.bodies;
    NearPlanets near = {0};
    for (BodyId body = 0; body < bodies->first[BODY_ASTEROID]; body++) {
        const double height = vec3_length(bodies->position[body]) - bodies->radius[body];
        if (height < world->def.rules.physics.boundary_radius && near.count < MAX_NEAR_PLANETS) {
            near.bodies[near.count++] = body;
        }
    }
    int kind = BODY_PLANET;
    FOR_EACH_LIVE_BODY (body, bodies, 0) {
        while (body >= bodies->first[kind + 1]) {
            kind++;
        }
        if (!(audit_numbers(bodies, body, error) &&
              (kind == BODY_PLANET || audit_place(world, &near, body, error)) &&
              (kind != BODY_HULL || audit_mass(world, body, error)))) {
            return error_prefix(error, "%s %u", KINDS[kind], body - bodies->first[kind]);
        }
    }
    return true;
}
