#include "shared/physics/physics.h"

#include <assert.h>
#include <string.h>

#include "shared/physics/coasting.h"
#include "shared/physics/collisions.h"

void physics_init(Physics *physics, PhysicsRules rules, const uint32_t counts[BODY_KIND_COUNT])
{
    *physics = (Physics){.rules = rules};
    bodies_init(&physics->bodies, counts);
    physics->orbits.count = counts[BODY_PLANET];
    physics->orbits.planets = memory_allocate(counts[BODY_PLANET], sizeof(Planet));
    LIST_RESERVE(physics->impacts, counts[BODY_HULL]);
    physics->collisions = collisions_create(&physics->bodies, rules);
    for (BodyId planet = 0; planet < counts[BODY_PLANET]; planet++) {
        physics->bodies.orientation[planet] = QUAT_IDENTITY;
    }
}

void physics_free(Physics *physics)
{
    collisions_destroy(physics->collisions);
    free(physics->impacts.items);
    gravity_field_free(&physics->gravity);
    free(physics->orbits.planets);
    bodies_free(&physics->bodies);
}

void physics_clear(Physics *physics, PhysicsRules rules)
{
    Bodies *bodies = &physics->bodies;
    memset(bodies->alive, false, bodies->count);
    physics->rules = rules;
    physics->impacts.count = 0;
    physics->impact_count = physics->halted_count = 0;
    collisions_reset(physics->collisions, rules);
}

static void show_planet(Physics *physics, BodyId body, ArenaFrame frame)
{
    const Planet planet = planet_in_frame(physics->orbits.planets[body], frame);
    physics->bodies.alive[body] = true;
    physics->bodies.position[body] = planet.position;
    physics->bodies.velocity[body] = planet.velocity;
    physics->bodies.mass[body] = planet.mass;
    physics->bodies.radius[body] = planet.radius;
}

void physics_set_orbits(Physics *physics, const Orbits *orbits)
{
    assert(orbits->count == physics->orbits.count);
    Planet *planets = physics->orbits.planets;
    physics->orbits = *orbits;
    physics->orbits.planets = planets;
    const ArenaFrame frame = orbits_arena_frame(orbits);
    for (BodyId body = 0; body < orbits->count; body++) {
        planets[body] = orbits->planets[body];
        show_planet(physics, body, frame);
    }
    gravity_field_update(&physics->gravity, orbits, physics->rules.boundary_radius);
}

void physics_place_sphere(Physics *physics, BodyId body, Motion motion, double mass, double radius)
{
    Bodies *bodies = &physics->bodies;
    bodies->alive[body] = true;
    bodies->position[body] = motion.position;
    bodies->velocity[body] = motion.velocity;
    bodies->orientation[body] = motion.orientation;
    bodies->spin[body] = motion.spin;
    bodies->gravity[body] = gravity_at(&physics->gravity, motion.position);
    bodies->mass[body] = mass;
    bodies->radius[body] = radius;
    physics->collisions->active.corridors.current &= !body_is(bodies, body, BODY_ASTEROID);
}

void physics_place_shot(Physics *physics, BodyId body, Motion motion, double radius, BodyId shooter)
{
    physics_place_sphere(physics, body, motion, 0, radius);
    physics->bodies.shooter[body - physics->bodies.first[BODY_SHOT]] = shooter;
}

void physics_set_owner(Physics *physics, BodyId hull, OwnerId owner)
{
    Bodies *bodies = &physics->bodies;
    assert(body_is(bodies, hull, BODY_HULL));
    assert(owner <= bodies->first[BODY_SHOT] - bodies->first[BODY_HULL]);
    bodies->owner[hull - bodies->first[BODY_HULL]] = owner;
}

void physics_place_hull(Physics *physics, BodyId body, Motion motion, const Airframe *airframe)
{
    assert(body_is(&physics->bodies, body, BODY_HULL) && airframe->blocks.count > 0);
    physics_place_sphere(physics, body, motion, airframe->mass.mass, airframe->radius);
    const Vec3 own_spin = quat_unrotate(motion.orientation, motion.spin);
    *body_hull(&physics->bodies, body) = (Hull){
        .airframe = airframe,
        .angular_momentum =
            quat_rotate(motion.orientation, mat3_apply(airframe->mass.inertia, own_spin)),
    };
}

typedef struct {
    const Bodies *bodies;
    AsteroidVisit *visit;
    void *context;
} AsteroidSearch;

static bool visit_if_alive(void *context, uint32_t seeker, BodyId found)
{
    (void)seeker;
    const AsteroidSearch *search = context;
    if (search->bodies->alive[found]) {
        search->visit(search->context, found);
    }
    return false;
}

void physics_visit_asteroids(const Physics *physics, Box box, AsteroidVisit *visit, void *context)
{
    const Bodies *bodies = &physics->bodies;
    Corridors *corridors = &physics->collisions->active.corridors;
    AsteroidSearch search = {bodies, visit, context};
    if (bodies->first[BODY_ASTEROID] < bodies->first[BODY_HULL] &&
        corridors_update(corridors, bodies)) {
        packed_grid_search(&corridors->grid, NO_BODY, &box,
                           &(PairVisitor){visit_if_alive, &search, &(int64_t){INT64_MAX}, NULL});
        return;
    }
    for (BodyId body = bodies->first[BODY_ASTEROID]; body < bodies->first[BODY_HULL]; body++) {
        visit_if_alive(&search, NO_BODY, body);
    }
}

/* Moves the planets to the end of the tick, and gives each a chord for the others to hit. */
static void launch_planets(Physics *physics)
{
    Bodies *bodies = &physics->bodies;
    orbits_step(&physics->orbits);
    const ArenaFrame frame = orbits_arena_frame(&physics->orbits);
    for (BodyId body = 0; body < physics->orbits.count; body++) {
        const Vec3 final_velocity = planet_in_frame(physics->orbits.planets[body], frame).velocity;
        const Vec3 acceleration =
            vec3_scale(vec3_sub(final_velocity, bodies->velocity[body]), TICKS_PER_SECOND);
        physics->collisions->step.paths.of[body] = (Path){.acceleration = acceleration};
        bodies->velocity[body] = half_kick(bodies->velocity[body], acceleration, TICK_SECONDS);
    }
}

static void launch_hulls_and_shots(Physics *physics)
{
    const Bodies *bodies = &physics->bodies;
    Paths *paths = &physics->collisions->step.paths;
    for (BodyId body = bodies->first[BODY_HULL]; body < bodies->first[BODY_SHOT]; body++) {
        if (bodies->alive[body]) {
            path_launch(paths, body);
        }
    }
    paths_launch_shots(paths);
}

/* A planet that nothing struck ends where its orbit took it, to fourth order. */
static void finish_planets(Physics *physics, ArenaFrame frame)
{
    Bodies *bodies = &physics->bodies;
    Paths *paths = &physics->collisions->step.paths;
    for (BodyId body = 0; body < physics->orbits.count; body++) {
        const double last_chord_s = TICK_SECONDS - paths->of[body].start_s;
        path_advance(paths, body, TICK_SECONDS);
        paths->of[body].halted = false;
        if (paths->of[body].version == 0) {
            show_planet(physics, body, frame);
        } else {
            bodies->velocity[body] =
                half_kick(bodies->velocity[body], paths->of[body].acceleration, last_chord_s);
            physics->orbits.planets[body].position =
                vec3_add(bodies->position[body], frame.position);
        }
    }
    gravity_field_update(&physics->gravity, &physics->orbits, physics->rules.boundary_radius);
}

static void finish_light_bodies(Physics *physics)
{
    Bodies *bodies = &physics->bodies;
    Paths *paths = &physics->collisions->step.paths;
    const ActiveSet *active = &physics->collisions->active;
    /* Hulls come before asteroids, so one that rides still finds its bearer on its chord. */
    for (uint32_t i = active->planet_count; i < active->members.count; i++) {
        const BodyId body = active->members.items[i];
        if (bodies->alive[body] && !body_is(bodies, body, BODY_SHOT)) {
            path_finish(paths, body, &physics->gravity);
        }
    }
    paths_finish_shots(paths, &physics->gravity);
    const BodyId end = bodies->first[BODY_HULL];
    for (BodyId body = bodies->first[BODY_ASTEROID]; body < end; body++) {
        body = coasting_advance(bodies, active->coasting, &physics->gravity, body);
        if (body < end && active->coasting[body]) {
            path_launch(paths, body);
            path_finish(paths, body, &physics->gravity);
        }
    }
}

static void keep_struck_planets(Physics *physics, ArenaFrame frame)
{
    for (BodyId body = 0; body < physics->orbits.count; body++) {
        if (physics->collisions->step.paths.of[body].version > 0) {
            physics->orbits.planets[body].velocity =
                vec3_add(physics->bodies.velocity[body], frame.velocity);
        }
    }
}

void physics_step(Physics *physics)
{
    physics->impacts.count = 0;
    launch_planets(physics);
    launch_hulls_and_shots(physics);

    collisions_resolve(physics);

    const ArenaFrame frame = orbits_arena_frame(&physics->orbits);
    finish_planets(physics, frame);
    finish_light_bodies(physics);
    collisions_settle(physics);
    keep_struck_planets(physics, frame);
    physics->collisions->active.corridors.current = false;
}
