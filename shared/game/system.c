#include "shared/game/system.h"

#include "shared/math/random.h"

#define STAR_RADIUS 4000.0 /* m */

/* Heavier stations disturb one another, and the star's tide pulls wider pairs apart. Distances
 * are times the rules' scale, which keeps the system's shape. */
#define INNER_EDGE 100e3        /* m */
#define LEAST_SPACING 40e3      /* m */
#define MOST_SPACING 70e3       /* m */
#define LEAST_MASS_RATIO 0.5e-4 /* of a station to the star */
#define MOST_MASS_RATIO 1e-4
#define PAIR_SEPARATION 0.25 /* Hill radii */
#define MOST_INCLINATION 0.1 /* rad */

/* Where pairs have one separation, every moon and its planet are alike, so that a time for a race
 * round them means the same in any system. */
#define MOON_MASS_RATIO 0.75e-4
#define MOON_SHARE 0.1

#define LEAST_ARENA_RADIUS 3000.0 /* m */
#define ARENA_CLEARANCE 1000.0    /* m between a planet and the boundary */

/* The lesser body's share of a pair's mass. */
static const struct {
    double least, most;
} COMPANION_SHARE[] = {[STATION_BINARY] = {0.35, 0.5}, [STATION_MOON] = {0.05, 0.12}};

/* By Newton's method, for 0 < x <= 1. cbrt would differ between C libraries. */
static double cube_root(double x)
{
    double root = 1;
    for (int i = 0; i < 40; i++) {
        root = (2 * root + x / (root * root)) / 3;
    }
    return root;
}

/* A body on a circle about the origin, going anticlockwise as seen from above. */
static Planet circling(Random *random, double distance, double total_mass)
{
    const double longitude = random_between(random, -PI, PI);
    const double latitude = random_between(random, -MOST_INCLINATION, MOST_INCLINATION);
    const Quat place = quat_from_euler(longitude, 0, latitude);
    const double speed = sqrt(GRAVITATIONAL_CONSTANT * total_mass / distance);
    return (Planet){
        .position = quat_rotate(place, vec3_scale(VEC3_RIGHT, distance)),
        .velocity = quat_rotate(place, vec3_scale(VEC3_FORWARD, speed)),
    };
}

/* `share` of the way along `relative` from the barycentre. */
static void add_planet(StarSystem *system, const ArenaRules *rules, Planet barycentre,
                       Planet relative, double share, double mass)
{
    const double radius = sqrt(GRAVITATIONAL_CONSTANT * mass / rules->surface_gravity);
    system->planets[system->planet_count++] = (Planet){
        .position = vec3_add_scaled(barycentre.position, relative.position, share),
        .velocity = vec3_add_scaled(barycentre.velocity, relative.velocity, share),
        .mass = mass,
        .radius = radius,
    };
}

static void add_station(StarSystem *system, const ArenaRules *rules, Station *station,
                        double distance, Random *random)
{
    const double star_mass = system->planets[SYSTEM_STAR].mass;
    const bool usual = station->kind == STATION_MOON && rules->pair_separation > 0;
    const double mass =
        star_mass *
        (usual ? MOON_MASS_RATIO : random_between(random, LEAST_MASS_RATIO, MOST_MASS_RATIO));
    const Planet barycentre = circling(random, distance, star_mass + mass);
    station->first_planet = system->planet_count;
    if (station->kind == STATION_SOLO) {
        add_planet(system, rules, barycentre, (Planet){0}, 0, mass);
    } else {
        const double share = usual ? MOON_SHARE
                                   : random_between(random, COMPANION_SHARE[station->kind].least,
                                                    COMPANION_SHARE[station->kind].most);
        const double hill_radius = distance * cube_root(mass / (3 * star_mass));
        const double separation =
            rules->pair_separation > 0 ? rules->pair_separation : PAIR_SEPARATION * hill_radius;
        const Planet relative = circling(random, separation, mass);
        add_planet(system, rules, barycentre, relative, -share, mass * (1 - share));
        add_planet(system, rules, barycentre, relative, 1 - share, mass * share);
    }
    station->planet_count = system->planet_count - station->first_planet;

    const Planet *outermost = &system->planets[system->planet_count - 1];
    const double reach =
        vec3_distance(outermost->position, barycentre.position) + outermost->radius;
    station->arena_radius = scalar_max(LEAST_ARENA_RADIUS, reach + ARENA_CLEARANCE);
}

/* One of each kind and the rest by chance, shuffled. */
static void choose_kinds(StarSystem *system, Random *random)
{
    const uint32_t kind_count = STATION_MOON + 1;
    for (uint32_t i = 0; i < SYSTEM_STATIONS; i++) {
        const uint32_t kind = i < kind_count ? i : random_below(random, kind_count);
        const uint32_t place = random_below(random, i + 1);
        system->stations[i].kind = system->stations[place].kind;
        system->stations[place].kind = (StationKind)kind;
    }
}

/* A pair of a set width would be pulled apart nearest the star, so a lone planet goes there. */
static void put_a_solo_first(StarSystem *system)
{
    Station *solo = system->stations;
    while (solo->kind != STATION_SOLO) {
        solo++;
    }
    solo->kind = system->stations[0].kind;
    system->stations[0].kind = STATION_SOLO;
}

void system_generate(uint64_t seed, const ArenaRules *rules, StarSystem *system)
{
    Random random = {random_scramble(seed)};
    *system = (StarSystem){.planet_count = 1};
    Planet *star = &system->planets[SYSTEM_STAR];
    *star = (Planet){.mass = rules->star_strength / GRAVITATIONAL_CONSTANT, .radius = STAR_RADIUS};
    choose_kinds(system, &random);
    if (rules->pair_separation > 0) {
        put_a_solo_first(system);
    }
    double distance = INNER_EDGE;
    for (int i = 0; i < SYSTEM_STATIONS; i++) {
        distance += random_between(&random, LEAST_SPACING, MOST_SPACING);
        add_station(system, rules, &system->stations[i], rules->scale * distance, &random);
    }
    /* The star recoils, so that the system as a whole stays put. */
    for (uint32_t i = 1; i < system->planet_count; i++) {
        const Planet *planet = &system->planets[i];
        star->velocity =
            vec3_add_scaled(star->velocity, planet->velocity, -planet->mass / star->mass);
    }
}

Orbits system_orbits(StarSystem *system, uint32_t station)
{
    return (Orbits){
        .planets = system->planets,
        .count = system->planet_count,
        .gravitational_constant = GRAVITATIONAL_CONSTANT,
        .anchor_first = system->stations[station].first_planet,
        .anchor_count = system->stations[station].planet_count,
    };
}
