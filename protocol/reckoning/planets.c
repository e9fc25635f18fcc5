#include "protocol/reckoning/planets.h"

/* The coefficients of PEFRL; docs/protocol.md spells the whole method out. */
#define XI 0.1786178958448091
#define LAMBDA (-0.2123418310626054)
#define CHI (-0.06626458266981849)
#define TIDE_TOLERANCE 1e-4 /* m/s^2 */

/* offset / |offset|^3, falling to zero within the radius. */
static Vec3 pull_along(Vec3 offset, double radius)
{
    const double squared = scalar_max(vec3_length_squared(offset), radius * radius);
    return vec3_scale(offset, 1 / (squared * sqrt(squared)));
}

static Vec3 pull_on(const Planet *planet, const Planet *other)
{
    return pull_along(vec3_sub(other->position, planet->position), planet->radius + other->radius);
}

static void drift(Orbits *orbits, double share)
{
    for (Planet *at = orbits->planets; at != orbits->planets + orbits->count; at++) {
        at->position = vec3_add_scaled(at->position, at->velocity, share * RECKONING_TICK_S);
    }
}

static void kick(Orbits *orbits, double share)
{
    const double scale = orbits->gravitational_constant * (share * RECKONING_TICK_S);
    const Planet *end = orbits->planets + orbits->count;
    for (Planet *a = orbits->planets; a != end; a++) {
        for (Planet *b = a + 1; b != end; b++) {
            const Vec3 pull = pull_on(a, b);
            a->velocity = vec3_add_scaled(a->velocity, pull, scale * b->mass);
            b->velocity = vec3_add_scaled(b->velocity, pull, -scale * a->mass);
        }
    }
}

void reckon_planets(Orbits *orbits)
{
    if (orbits->gravitational_constant == 0) {
        drift(orbits, 1);
        return;
    }
    drift(orbits, XI);
    kick(orbits, 0.5 - LAMBDA);
    drift(orbits, CHI);
    kick(orbits, LAMBDA);
    drift(orbits, 1 - 2 * (CHI + XI));
    kick(orbits, LAMBDA);
    drift(orbits, CHI);
    kick(orbits, 0.5 - LAMBDA);
    drift(orbits, XI);
}

static const Planet *anchor(const Orbits *orbits, uint32_t index)
{
    return &orbits->planets[orbits->anchor_first + index];
}

static double anchored_mass(const Orbits *orbits)
{
    double mass = 0;
    for (uint32_t i = 0; i < orbits->anchor_count; i++) {
        mass += anchor(orbits, i)->mass;
    }
    return mass;
}

ArenaFrame reckon_frame(const Orbits *orbits)
{
    const double mass = anchored_mass(orbits);
    ArenaFrame frame = {0};
    for (uint32_t i = 0; i < orbits->anchor_count; i++) {
        const double share = anchor(orbits, i)->mass / mass;
        frame.position = vec3_add_scaled(frame.position, anchor(orbits, i)->position, share);
        frame.velocity = vec3_add_scaled(frame.velocity, anchor(orbits, i)->velocity, share);
    }
    return frame;
}

static Vec3 frame_acceleration(const Orbits *orbits)
{
    const double mass = anchored_mass(orbits);
    Vec3 sum = VEC3_ZERO;
    for (uint32_t i = 0; i < orbits->anchor_count; i++) {
        const double scale = orbits->gravitational_constant * anchor(orbits, i)->mass / mass;
        for (const Planet *by = orbits->planets; by != orbits->planets + orbits->count; by++) {
            sum = vec3_add_scaled(sum, pull_on(anchor(orbits, i), by), scale * by->mass);
        }
    }
    return sum;
}

/* A far planet's pull is taken as linear in the arena, which leaves out at most 3 G M r^2 / d^4. */
static void add_planet(GravityField *field, Attractor planet, double arena_radius)
{
    const double distance = vec3_length(planet.position);
    const double clearance = distance - arena_radius;
    const double squared = clearance * clearance;
    if (!(arena_radius > 0 && clearance > planet.radius &&
          3 * planet.strength * arena_radius * arena_radius < TIDE_TOLERANCE * squared * squared)) {
        LIST_APPEND(field->attractors, planet);
        return;
    }
    const Vec3 toward = vec3_scale(planet.position, 1 / distance);
    const double gradient = planet.strength / (distance * distance * distance);
    field->uniform = vec3_add_scaled(field->uniform, planet.position, gradient);
    field->tide = mat3_add_scaled(field->tide, mat3_outer(toward, toward), 3 * gradient);
    field->tide = mat3_add_scaled(field->tide, MAT3_IDENTITY, -gradient);
}

void reckon_field(GravityField *field, const Orbits *orbits, double arena_radius)
{
    const Vec3 origin = reckon_frame(orbits).position;
    field->attractors.count = 0;
    field->uniform = vec3_negate(frame_acceleration(orbits));
    field->tide = (Mat3){0};
    for (uint32_t i = 0; orbits->gravitational_constant != 0 && i < orbits->count; i++) {
        const Planet *planet = &orbits->planets[i];
        const Attractor attractor = {vec3_sub(planet->position, origin),
                                     orbits->gravitational_constant * planet->mass, planet->radius};
        add_planet(field, attractor, orbits->anchor_count > 0 ? arena_radius : 0);
    }
}

Vec3 reckon_gravity(const GravityField *field, Vec3 position)
{
    Vec3 sum = vec3_add(field->uniform, mat3_apply(field->tide, position));
    for (uint32_t i = 0; i < field->attractors.count; i++) {
        const Attractor *near = &field->attractors.items[i];
        sum = vec3_add_scaled(sum, pull_along(vec3_sub(near->position, position), near->radius),
                              near->strength);
    }
    return sum;
}
