#include "shared/game/asteroids.h"

#define LEAST_RADIUS 2.0 /* m */
#define MOST_RADIUS 10.0 /* m */
#define DENSITY 400.0    /* kg/m^3: loose rubble */
#define LEAST_SPEED 30.0 /* m/s */
#define MOST_SPEED 80.0  /* m/s */
#define MOST_SPIN 1.0    /* rad/s */

static void launch(World *world, BodyId body, Vec3 position, Vec3 heading)
{
    Random *random = &world->random;
    const double radius = random_between(random, LEAST_RADIUS, MOST_RADIUS);
    Motion motion = {.position = position};
    motion.velocity = vec3_scale(heading, random_between(random, LEAST_SPEED, MOST_SPEED));
    motion.orientation = random_orientation(random);
    motion.spin = random_in_ball(random, MOST_SPIN);
    physics_place_sphere(&world->physics, body, motion,
                         DENSITY * 4 / 3 * PI * radius * radius * radius, radius);
    world_note_birth(world, body);
}

static double field_radius(const World *world)
{
    return world->def.rules.physics.boundary_radius - MOST_RADIUS;
}

static bool touches_planet(const Bodies *bodies, Vec3 position)
{
    for (BodyId planet = 0; planet < bodies->first[BODY_ASTEROID]; planet++) {
        if (vec3_distance(position, bodies->position[planet]) <
            bodies->radius[planet] + MOST_RADIUS) {
            return true;
        }
    }
    return false;
}

void asteroids_scatter(World *world)
{
    const Bodies *bodies = &world->physics.bodies;
    for (BodyId body = bodies->first[BODY_ASTEROID]; body < bodies->first[BODY_HULL]; body++) {
        Vec3 position;
        do {
            position = random_in_ball(&world->random, field_radius(world));
        } while (touches_planet(bodies, position));
        launch(world, body, position, random_direction(&world->random));
    }
}

void asteroids_replace_lost(World *world)
{
    const Bodies *bodies = &world->physics.bodies;
    for (uint32_t i = 0; i < world->physics.impacts.count; i++) {
        const BodyId body = world->physics.impacts.items[i].body[1];
        if (body_is(bodies, body, BODY_ASTEROID) && !bodies->alive[body]) {
            /* The inward direction plus a random one is how a uniform gas crosses a surface. */
            const Vec3 inward = random_direction(&world->random);
            const Vec3 heading =
                vec3_normalize_or(vec3_add(inward, random_direction(&world->random)), inward);
            launch(world, body, vec3_scale(inward, -field_radius(world)), heading);
        }
    }
}
