/* Initial conditions: Li and Liao, Sci. China Phys. Mech. Astron. 60, 129511 (2017), orbit I.A 1;
 * and arXiv:2508.08568, orbit O9(1.0). Three unit masses, G = 1. */
#include "shared/game/system.h"
#include "tests/accuracy/measures.h"
#include "tests/support/scene.h"

enum {
    PERIOD_TICKS = 3600
};

typedef struct {
    Vec3 position[3];
    Vec3 velocity[3];
    double period;
} Choreography;

static const Choreography FIGURE_EIGHT = {
    {{-1, 0, 0}, {1, 0, 0}, {0, 0, 0}},
    {{0.3471168881, 0.5327249454, 0},
     {0.3471168881, 0.5327249454, 0},
     {-0.6942337762, -1.0654498908, 0}},
    6.3259139829,
};

static const Choreography SPATIAL = {
    {{-1, 0, 0}, {1, 0, 0}, {0, 0, 0.192548096928661}},
    {{0.333884106665291, 0.539782494938433, 0.00361054528535772},
     {0.333884106665291, 0.539782494938433, -0.00361054528535772},
     {-0.667768213330582, -1.079564989876866, 0}},
    19.6566389794529,
};

/* With time scaled so that one period takes PERIOD_TICKS. */
static Scenario start(const Choreography *orbit)
{
    const double pace = orbit->period / (PERIOD_TICKS * TICK_SECONDS);
    SceneText text;
    scene_begin(&text, "'G': %.17g", pace * pace);
    for (int i = 0; i < 3; i++) {
        scene_add(&text,
                  "'kind': 'planet', 'mass': 1, 'radius': 1e-4, 'position': " VEC
                  ", 'velocity': " VEC,
                  XYZ(orbit->position[i]), XYZ(vec3_scale(orbit->velocity[i], pace)));
    }
    return scene_end(&text);
}

/* The worst distance of a body from the starting place of the body `shift` after it. */
static double miss_after(const Choreography *orbit, int ticks, uint32_t shift)
{
    Scenario scene = start(orbit);
    scene_run(&scene, ticks);
    double worst = 0;
    for (uint32_t i = 0; i < 3; i++) {
        worst = fmax(worst, vec3_distance(scene_motion(&scene, i).position,
                                          orbit->position[(i + shift) % 3]));
    }
    scenario_free(&scene);
    return worst;
}

double figure_eight_return(void)
{
    return miss_after(&FIGURE_EIGHT, PERIOD_TICKS, 0);
}

/* The three follow one curve, a third of a period apart. A frozen world would fail this. */
double figure_eight_third(void)
{
    return fmin(miss_after(&FIGURE_EIGHT, PERIOD_TICKS / 3, 1),
                miss_after(&FIGURE_EIGHT, PERIOD_TICKS / 3, 2));
}

double spatial_orbit_return(void)
{
    return miss_after(&SPATIAL, PERIOD_TICKS, 0);
}

static double energy_of(const Scenario *scene)
{
    double energy = world_totals(scene->world).kinetic_energy;
    for (uint32_t i = 0; i < 3; i++) {
        energy -= scene->world->physics.orbits.gravitational_constant /
                  vec3_distance(scene_motion(scene, i).position,
                                scene_motion(scene, (i + 1) % 3).position);
    }
    return energy;
}

double figure_eight_energy(void)
{
    Scenario scene = start(&FIGURE_EIGHT);
    const double initial = energy_of(&scene);
    double worst = 0;
    for (int tick = 0; tick < 100 * PERIOD_TICKS; tick++) {
        scenario_step(&scene);
        worst = fmax(worst, fabs(energy_of(&scene) / initial - 1));
    }
    scenario_free(&scene);
    return worst;
}

/* An asteroid and a ship, opposite each other, for ten turns round a planet that moves at 250 m/s.
 */
double circular_orbit_radius(void)
{
    const double strength = 1e6;
    const double radius = 500;
    const double speed = sqrt(strength / radius);
    SceneText text;
    scene_begin(&text, "'G': 1");
    scene_add(&text, "'kind': 'planet', 'mass': %g, 'radius': 350, 'velocity': [150, 0, 200]",
              strength);
    scene_add(&text,
              "'kind': 'asteroid', 'mass': 500, 'radius': 5, 'position': [%g, 0, 0], 'velocity': "
              "[150, %.17g, 200]",
              radius, speed);
    scene_add(&text,
              "'kind': 'ship', 'design': 'fighter', 'position': [%g, 0, 0], 'velocity': [150, "
              "%.17g, 200]",
              -radius, -speed);
    Scenario scene = scene_end(&text);
    double worst = 0;
    for (int tick = 0; tick < 10 * 2 * PI * radius / speed * TICKS_PER_SECOND; tick++) {
        scenario_step(&scene);
        for (uint32_t i = 1; i <= 2; i++) {
            worst = fmax(worst, fabs(vec3_distance(scene_motion(&scene, i).position,
                                                   scene_motion(&scene, 0).position) /
                                         radius -
                                     1));
        }
    }
    scenario_free(&scene);
    return worst;
}

static Wandering station_sizes(StarSystem *system, uint32_t station)
{
    const Orbits orbits = system_orbits(system, station);
    const Planet *first = &system->planets[orbits.anchor_first];
    return (Wandering){
        .separation =
            orbits.anchor_count == 2 ? vec3_distance(first[0].position, first[1].position) : 1,
        .distance = vec3_distance(orbits_arena_frame(&orbits).position,
                                  system->planets[SYSTEM_STAR].position),
    };
}

Wandering generated_system_wandering(uint64_t seed, double hours)
{
    StarSystem system;
    const Rules rules = rules_standard();
    system_generate(seed, &rules.arena, &system);
    Wandering initial[SYSTEM_STATIONS];
    for (uint32_t station = 0; station < SYSTEM_STATIONS; station++) {
        initial[station] = station_sizes(&system, station);
    }
    Orbits orbits = system_orbits(&system, 0);
    Wandering worst = {0};
    for (int second = 0; second < hours * 3600; second++) {
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
            orbits_step(&orbits);
        }
        for (uint32_t station = 0; station < SYSTEM_STATIONS; station++) {
            const Wandering now = station_sizes(&system, station);
            worst.separation =
                fmax(worst.separation, fabs(now.separation / initial[station].separation - 1));
            worst.distance =
                fmax(worst.distance, fabs(now.distance / initial[station].distance - 1));
        }
    }
    return worst;
}
