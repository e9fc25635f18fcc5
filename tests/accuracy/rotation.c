#include "shared/math/random.h"
#include "tests/accuracy/measures.h"
#include "tests/support/scene.h"

/* A body whose principal axes are turned by `tilt` from its design axes, so that every entry of the
 * tensor matters. Its spin is given about the principal axes. */
static Scenario tumbler(Vec3 moments, Vec3 spin, Quat tilt)
{
    const Mat3 turn = quat_to_mat3(tilt);
    const Mat3 inertia = mat3_mul(mat3_mul(turn, mat3_diagonal(moments)), mat3_transpose(turn));
    SceneText text;
    scene_begin(&text, "'G': 0");
    scene_add(&text,
              "'kind': 'ship', 'design': " LONE_CORE ", 'inertia': [" VEC ", " VEC ", " VEC
              "], 'spin': " VEC,
              XYZ(inertia.column[0]), XYZ(inertia.column[1]), XYZ(inertia.column[2]),
              XYZ(quat_rotate(tilt, spin)));
    return scene_end(&text);
}

static Vec3 principal_spin(const Scenario *scene, Quat tilt)
{
    const Motion motion = scene_motion(scene, 0);
    return quat_unrotate(quat_mul(motion.orientation, tilt), motion.spin);
}

/* NASA NESC six-degree-of-freedom check case 2, simulation 01: deg/s at every fifth second. */
double nasa_brick_spin(void)
{
    static const Vec3 PUBLISHED[] = {
        {-16.939485149392073, 9.631939377436426, 33.40662807936806},
        {-2.41890222177841, -23.55256951951579, 28.12859263003343},
        {18.43725431358227, 2.386880298914253, 34.31070561161288},
        {-5.422734679890159, 22.715930576502963, 28.608281747225586},
        {-15.184088701189102, -13.61779950029914, 32.416796198407226},
        {12.61839077566776, -17.3974747618308, 31.11958888682995},
    };
    const Quat tilt = quat_from_euler(0.7, -0.4, 1.9);
    Scenario scene = tumbler(vec3(0.00189422, 0.006211019, 0.007194665),
                             vec3_scale(vec3(10, 20, 30), DEGREE), tilt);
    double worst = 0;
    for (size_t i = 0; i < COUNT_OF(PUBLISHED); i++) {
        scene_run(&scene, 5 * TICKS_PER_SECOND);
        worst = fmax(worst,
                     vec3_distance(principal_spin(&scene, tilt), vec3_scale(PUBLISHED[i], DEGREE)));
    }
    scenario_free(&scene);
    return worst;
}

/* The period, from Jacobi's elliptic functions, spans the first to the third reversal. */
double flip_period(void)
{
    const double period_s = 12.334945809339102;
    const Quat tilt = quat_from_euler(-1.1, 0.3, 0.5);
    Scenario scene = tumbler(vec3(0.3, 0.35, 0.4), vec3(0.1, 15, 0.1), tilt);
    double reversals_s[3] = {0};
    int count = 0;
    for (int tick = 0; count < 3 && tick < 2 * period_s * TICKS_PER_SECOND; tick++) {
        const double before = principal_spin(&scene, tilt).y;
        scenario_step(&scene);
        const double after = principal_spin(&scene, tilt).y;
        if (before * after < 0) {
            reversals_s[count++] = (tick + before / (before - after)) * TICK_SECONDS;
        }
    }
    scenario_free(&scene);
    return fabs((reversals_s[2] - reversals_s[0]) / period_s - 1);
}

typedef struct {
    double energy, angular_momentum;
} Drift;

/* An hour at 1 rad/s each: a cube, a rod, a plate, a long thin plate and an uneven brick. */
static Drift free_body_drift(void)
{
    static const Vec3 SHAPES[] = {{1, 1, 1}, {1e-3, 1, 1}, {1, 1, 2}, {0.02, 1, 1.02}, {1, 2, 2.9}};
    Random random = {1};
    Drift worst = {0};
    for (size_t shape = 0; shape < COUNT_OF(SHAPES); shape++) {
        const Vec3 spin = random_direction(&random);
        Scenario scene = tumbler(SHAPES[shape], spin, random_orientation(&random));
        const Totals initial = world_totals(scene.world);
        for (int sample = 0; sample < 3600 * TICKS_PER_SECOND / 16; sample++) {
            scene_run(&scene, 16);
            const Totals now = world_totals(scene.world);
            worst.energy =
                fmax(worst.energy, fabs(now.kinetic_energy / initial.kinetic_energy - 1));
            worst.angular_momentum =
                fmax(worst.angular_momentum,
                     vec3_distance(now.angular_momentum, initial.angular_momentum) /
                         vec3_length(initial.angular_momentum));
        }
        scenario_free(&scene);
    }
    return worst;
}

double free_body_energy(void)
{
    return free_body_drift().energy;
}

double free_body_angular_momentum(void)
{
    return free_body_drift().angular_momentum;
}

/* Tsiolkovsky: the speed gained is the exhaust speed times the log of the mass ratio. */
double rocket_equation(void)
{
    SceneText text;
    scene_begin(&text, "'G': 0");
    scene_add(&text, "'kind': 'ship', 'input': {'move': [0, 0, -1]}, 'design': {'parts': ["
                     "{'type': 'core', 'at': [0, 0, 0]}, {'type': 'tank', 'at': [0, 0, 1]}, "
                     "{'type': 'tank', 'at': [0, 0, 2]},"
                     "{'type': 'large_thruster', 'at': [0, 0, 3]}]}");
    Scenario scene = scene_end(&text);
    const PartFigures *parts = CLASSIC_CATALOGUE.parts;
    const double dry = parts[PART_CORE].dry_mass + 2 * parts[PART_TANK].dry_mass +
                       parts[PART_LARGE_THRUSTER].dry_mass;
    const double fuel = 2 * parts[PART_TANK].fuel;
    const double burn_s =
        fuel * CLASSIC_CATALOGUE.exhaust_speed / parts[PART_LARGE_THRUSTER].thrust;
    scene_run(&scene, (int)((burn_s + 10) * TICKS_PER_SECOND));
    const double speed = -scene_motion(&scene, 0).velocity.z;
    scenario_free(&scene);
    return fabs(speed / (CLASSIC_CATALOGUE.exhaust_speed * log((dry + fuel) / dry)) - 1);
}
