#include "shared/physics/orbits.h"

/* PEFRL, a fourth-order symplectic method: Omelyan, Mryglod and Folk, Computer Physics
 * Communications 146, 188 (2002). It needs some hundreds of ticks per orbit. */
#define XI 0.1786178958448091
#define LAMBDA (-0.2123418310626054)
#define CHI (-0.06626458266981849)

static const double DRIFTS[] = {XI, CHI, 1 - 2 * (CHI + XI), CHI, XI};
static const double KICKS[] = {0.5 - LAMBDA, LAMBDA, LAMBDA, 0.5 - LAMBDA};

static inline Vec3 pull_between(const Planet *on, const Planet *from)
{
    return inverse_square(vec3_sub(from->position, on->position), on->radius + from->radius);
}

static void drift(Orbits *orbits, double seconds)
{
    for (uint32_t i = 0; i < orbits->count; i++) {
        Planet *planet = &orbits->planets[i];
        planet->position = vec3_add_scaled(planet->position, planet->velocity, seconds);
    }
}

static void kick(Orbits *orbits, double seconds)
{
    const double scale = orbits->gravitational_constant * seconds;
    for (uint32_t i = 0; i < orbits->count; i++) {
        Planet a = orbits->planets[i]; /* a copy stays in registers while the others are written */
        for (uint32_t j = i + 1; j < orbits->count; j++) {
            Planet *b = &orbits->planets[j];
            const Vec3 pull = pull_between(&a, b);
            a.velocity = vec3_add_scaled(a.velocity, pull, scale * b->mass);
            b->velocity = vec3_add_scaled(b->velocity, pull, -scale * a.mass);
        }
        orbits->planets[i].velocity = a.velocity;
    }
}

void orbits_step(Orbits *orbits)
{
    if (orbits->gravitational_constant == 0) {
        drift(orbits, TICK_SECONDS);
        return;
    }
    for (int stage = 0; stage < 4; stage++) {
        drift(orbits, DRIFTS[stage] * TICK_SECONDS);
        kick(orbits, KICKS[stage] * TICK_SECONDS);
    }
    drift(orbits, DRIFTS[4] * TICK_SECONDS);
}

static double anchor_mass(const Orbits *orbits)
{
    double mass = 0;
    for (uint32_t i = 0; i < orbits->anchor_count; i++) {
        mass += orbits->planets[orbits->anchor_first + i].mass;
    }
    return mass;
}

ArenaFrame orbits_arena_frame(const Orbits *orbits)
{
    const double mass = anchor_mass(orbits);
    ArenaFrame frame = {0};
    for (uint32_t i = 0; i < orbits->anchor_count; i++) {
        const Planet *planet = &orbits->planets[orbits->anchor_first + i];
        frame.position = vec3_add_scaled(frame.position, planet->position, planet->mass / mass);
        frame.velocity = vec3_add_scaled(frame.velocity, planet->velocity, planet->mass / mass);
    }
    return frame;
}

Vec3 orbits_arena_acceleration(const Orbits *orbits)
{
    const double mass = anchor_mass(orbits);
    Vec3 acceleration = VEC3_ZERO;
    for (uint32_t i = 0; i < orbits->anchor_count; i++) {
        const Planet *member = &orbits->planets[orbits->anchor_first + i];
        const double scale = orbits->gravitational_constant * member->mass / mass;
        for (uint32_t j = 0; j < orbits->count; j++) {
            const Planet *other = &orbits->planets[j];
            acceleration =
                vec3_add_scaled(acceleration, pull_between(member, other), scale * other->mass);
        }
    }
    return acceleration;
}
