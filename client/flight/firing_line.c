#include "client/flight/firing_line.h"

#include <assert.h>

#include "shared/game/system.h"

#define HEIGHT 250.0  /* m over the pole, of the plane that the range lies in */
#define SETBACK 700.0 /* m from the pole to the pilot, who so has the planet in view */

static double radius_of(const Design *design, const Catalogue *catalogue)
{
    Blueprint *blueprint = blueprint_create(design, catalogue);
    Airframe airframe = {0};
    airframe_build(&airframe, catalogue, blueprint, NULL, 1);
    const double radius = airframe.radius;
    airframe_free(&airframe);
    blueprint_release(blueprint);
    return radius;
}

FiringLine firing_line(const World *world, const Design *own)
{
    const Orbits *orbits = &world->physics.orbits;
    assert(orbits->anchor_count == 1);
    FiringLine line = {.planet = primary_of(orbits, orbits->anchor_first),
                       .nose_length = radius_of(own, &world->def.rules.catalogue)};
    const Vec3 light = vec3_sub(line.planet.position, world->physics.bodies.position[SYSTEM_STAR]);
    line.ahead = vec3_normalize_or(vec3_reject(light, VEC3_UP), VEC3_FORWARD);
    line.right = vec3_cross(line.ahead, VEC3_UP);
    const Vec3 over_pole =
        vec3_add_scaled(line.planet.position, VEC3_UP, line.planet.radius + HEIGHT);
    line.origin = vec3_add_scaled(over_pole, line.ahead, -SETBACK);
    return line;
}

Vec3 firing_line_place(const FiringLine *line, RangeMark mark)
{
    const Vec3 abeam = vec3_add_scaled(line->origin, line->right, mark.right);
    return vec3_add_scaled(vec3_add_scaled(abeam, VEC3_UP, mark.up), line->ahead,
                           line->nose_length + mark.ahead);
}
