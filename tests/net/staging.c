#include "tests/net/staging.h"

#include "shared/game/craft.h"

static World *world_of(Rig *rig)
{
    return (World *)rig_world(rig);
}

Vec3 stage_open_space(const Rig *rig)
{
    /* A pair of planets circles close to the plane y = 0. */
    return vec3(0, 0.6 * rig_world(rig)->def.rules.physics.boundary_radius, 0);
}

void stage_ship(Rig *rig, SeatId seat, Motion grid)
{
    craft_place(world_of(rig), world_ship_body(rig_world(rig), seat), grid);
}

void stage_deflection(Rig *rig, uint32_t struck, uint32_t striker, Vec3 place, Vec3 velocity)
{
    Physics *physics = &world_of(rig)->physics;
    const Bodies *bodies = &physics->bodies;
    const BodyId a = bodies->first[BODY_ASTEROID] + struck;
    const BodyId b = bodies->first[BODY_ASTEROID] + striker;
    const double share =
        (1 + physics->rules.restitution) * bodies->mass[b] / (bodies->mass[a] + bodies->mass[b]);
    const Vec3 behind = vec3_scale(vec3_normalize_or(velocity, VEC3_UP),
                                   -(bodies->radius[a] + bodies->radius[b] + 0.01));
    physics_place_sphere(physics, a, (Motion){.position = place, .orientation = QUAT_IDENTITY},
                         bodies->mass[a], bodies->radius[a]);
    physics_place_sphere(physics, b,
                         (Motion){.position = vec3_add(place, behind),
                                  .velocity = vec3_scale(velocity, 1 / share),
                                  .orientation = QUAT_IDENTITY},
                         bodies->mass[b], bodies->radius[b]);
}
