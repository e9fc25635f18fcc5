#include "shared/math/random.h"
#include "tests/accuracy/measures.h"
#include "tests/support/scene.h"

enum {
    PAIRS = 10000,
    PAIRS_ACROSS = 22,
};

/* Pairs of spheres closing at 2 x 1,000 m/s in every direction, 1,000 km from the origin, passing
 * at `miss` times the sum of their radii. Returns how many pairs were deflected. */
static int crossfire(double miss)
{
    Random random = {7};
    SceneText text;
    scene_begin(&text, "'G': 0");
    for (int pair = 0; pair < PAIRS; pair++) {
        const int site[3] = {pair % PAIRS_ACROSS, pair / PAIRS_ACROSS % PAIRS_ACROSS,
                             pair / PAIRS_ACROSS / PAIRS_ACROSS};
        const Vec3 centre = vec3_add(vec3(1e6 + 999 * site[0], 999 * site[1], 999 * site[2]),
                                     random_in_ball(&random, 50));
        const Vec3 heading = random_direction(&random);
        for (int sign = -1; sign <= 1; sign += 2) {
            const double radius = random_between(&random, 0.1, 10);
            const Vec3 start = vec3_add_scaled(
                vec3_add_scaled(centre, heading, sign * random_between(&random, 20, 60)),
                vec3_perpendicular(heading), sign * radius * miss);
            scene_add(&text,
                      "'kind': 'asteroid', 'mass': 100, 'radius': %.17g, 'position': " VEC
                      ", 'velocity': " VEC,
                      radius, XYZ(start), XYZ(vec3_scale(heading, -sign * 1000)));
        }
    }
    Scenario scene = scene_end(&text);
    Vec3 *before = memory_allocate(PAIRS, sizeof *before);
    for (uint32_t pair = 0; pair < PAIRS; pair++) {
        before[pair] = scene_motion(&scene, 2 * pair).velocity;
    }
    scene_run(&scene, 8);
    int deflected = 0;
    for (uint32_t pair = 0; pair < PAIRS; pair++) {
        deflected += vec3_distance(scene_motion(&scene, 2 * pair).velocity, before[pair]) > 0;
    }
    free(before);
    scenario_free(&scene);
    return deflected;
}

double head_on_passes(void)
{
    return PAIRS - crossfire(0);
}

double near_miss_hits(void)
{
    return crossfire(1.0001);
}

/* Galperin, Playing pool with pi (2003): the collisions count out its digits. */
double galperin_miscount(void)
{
    static const struct {
        double mass_ratio, collisions;
    } CASES[] = {{1, 3}, {100, 31}, {10000, 314}};
    double miscount = 0;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        SceneText text;
        scene_begin(&text, "'G': 0, 'restitution': 1, 'friction': 0");
        scene_add(&text, "'kind': 'planet', 'mass': 1, 'radius': 100, 'position': [-100, 0, 0]");
        scene_add(&text, "'kind': 'asteroid', 'mass': 1, 'radius': 1, 'position': [3, 0, 0]");
        scene_add(&text,
                  "'kind': 'asteroid', 'mass': %g, 'radius': 1, 'position': [9, 0, 0], 'velocity': "
                  "[-10, 0, 0]",
                  CASES[i].mass_ratio);
        Scenario scene = scene_end(&text);
        scene_run(&scene, 60 * TICKS_PER_SECOND);
        miscount += fabs((double)scene.world->physics.impact_count - CASES[i].collisions);
        scenario_free(&scene);
    }
    return miscount;
}

/* A solid sphere that grips a surface leaves it rolling, with 5/7 of its speed along it. */
double five_sevenths(void)
{
    SceneText text;
    scene_begin(&text, "'G': 0, 'friction': 1");
    scene_add(&text, "'kind': 'planet', 'mass': 1, 'radius': 300, 'position': [0, -300, 0]");
    scene_add(&text, "'kind': 'asteroid', 'mass': 7, 'radius': 2, 'position': [-3.5, 7, 0], "
                     "'velocity': [14, -20, 0]");
    Scenario scene = scene_end(&text);
    scene_run(&scene, TICKS_PER_SECOND);
    const double kept = scene_motion(&scene, 1).velocity.x / 14;
    scenario_free(&scene);
    return fabs(kept - 5.0 / 7);
}

typedef struct {
    double momentum, angular_momentum;
} Loss;

/* Tumbling ships and asteroids thrown at one spot. Errors are shares of one body's typical value.
 */
static Loss melee_loss(void)
{
    const double mass = 1e4;
    const double speed = 100;
    const double range = 150;
    Random random = {3};
    SceneText text;
    scene_begin(&text, "'G': 0");
    for (int i = 0; i < 24; i++) {
        const Vec3 position = vec3_scale(random_direction(&random), range + 25 * i);
        const Vec3 velocity =
            vec3_scale(vec3_sub(random_in_ball(&random, 10), position), speed / range);
        const Vec3 spin = random_in_ball(&random, 2);
        scene_add(&text, "%s, 'position': " VEC ", 'velocity': " VEC ", 'spin': " VEC,
                  i % 2 == 0 ? "'kind': 'ship', 'design': 'fighter'"
                             : "'kind': 'asteroid', 'mass': 1e4, 'radius': 4",
                  XYZ(position), XYZ(velocity), XYZ(spin));
    }
    Scenario scene = scene_end(&text);
    const Totals before = world_totals(scene.world);
    scene_run(&scene, 4 * TICKS_PER_SECOND);
    const Totals after = world_totals(scene.world);
    const bool collided = scene.world->physics.impact_count >= 20;
    scenario_free(&scene);
    return (Loss){
        collided ? vec3_distance(before.momentum, after.momentum) / (mass * speed) : INFINITY,
        collided ? vec3_distance(before.angular_momentum, after.angular_momentum) /
                       (mass * speed * range)
                 : INFINITY,
    };
}

double collision_momentum(void)
{
    return melee_loss().momentum;
}

double collision_angular_momentum(void)
{
    return melee_loss().angular_momentum;
}
